import type { Rng } from '@parlor/core'
import type { Writable } from '../model/copy'
import { type Difficulty, kindsOf, roundDuration } from '../model/difficulty'
import type { Round, WhackAMoleOutcome, WhackAMoleState } from '../model/state'
import { type Draft, loseLife, setHole, setRound } from './draft'
import { countsKinds } from './kinds'
import { planRound } from './plan'

/** A round in which nothing has happened yet. */
function freshRound(difficulty: Difficulty, from: number, until: number, targets: number): Round {
  const round: Writable<Round> = {
    from,
    until,
    targets,
    score: 0,
    outOf: 0,
    whacks: 0,
    hits: 0,
    misses: 0,
    escapes: 0,
    blunders: 0,
    avoided: 0,
    reactions: [],
  }
  if (countsKinds(difficulty)) round.whacked = kindsOf(difficulty).map(() => 0)
  return round
}

/** Starts the next round now. */
export function startRound(draft: Draft): void {
  const { game, events } = draft
  const { difficulty, time, risen } = game
  const round = game.status === 'ready' ? 0 : game.past.length + 1
  const until = time + roundDuration(difficulty, round)
  const { cues, targets } = planRound(difficulty, game.rng, { round, from: time, risen, targets: game.targets })
  setRound(draft, freshRound(difficulty, time, until, targets))
  game.status = 'playing'
  game.cues = cues
  game.targets += targets
  events?.push({ type: 'roundStarted', at: time, round, until })
}

/** Lets the mole in `hole` go by itself. */
export function letEscape(draft: Draft, hole: number): void {
  const { game, events } = draft
  const mole = game.holes[hole]!
  setHole(draft, hole, null)
  if (mole.avoid) {
    game.current.avoided++
  } else {
    game.current.escapes++
    loseLife(draft)
    game.streak = 0
  }
  events?.push({ type: 'escaped', at: game.time, hole, ...mole })
}

/** Ends the round now, and the game with its last round or life. A break of no length is still one, for `advance` to end. */
export function endRound(draft: Draft): void {
  const { game, events } = draft
  const { time: at, current } = game
  const round = game.past.length
  for (let hole = 0; game.up > 0; hole++) if (game.holes[hole]) letEscape(draft, hole)
  current.until = at
  game.cues = []
  game.nextCue = 0
  game.status = round + 1 < game.difficulty.rounds && game.livesLeft !== 0 ? 'break' : 'over'
  events?.push({ type: 'roundEnded', at, round, score: current.score, outOf: current.outOf })
  if (game.status === 'over') events?.push({ type: 'gameOver', at, outcome: outcomeOf(game)! })
}

/** Whether the round should end early: lost, or cleared. One that never had a mole to knock out is never cleared. */
export function isCutShort({ difficulty, current, livesLeft }: WhackAMoleState): boolean {
  if (livesLeft === 0) return true
  return difficulty.endWhenCleared === true && current.targets > 0 && current.hits + current.escapes === current.targets
}

/** The state before the first action. */
export function readyState(difficulty: Difficulty, rng: Rng): WhackAMoleState {
  return {
    game: 'whack-a-mole',
    version: 1,
    difficulty,
    rng,
    status: 'ready',
    time: 0,
    score: 0,
    outOf: 0,
    streak: 0,
    bestStreak: 0,
    risen: 0,
    targets: 0,
    up: 0,
    holes: Array(difficulty.holes).fill(null),
    cues: [],
    nextCue: 0,
    current: freshRound(difficulty, 0, roundDuration(difficulty, 0), 0),
    past: [],
    ...(difficulty.lives !== undefined && { livesLeft: difficulty.lives }),
  }
}

/** The result, or `null` until the game is over. */
export function outcomeOf({ status, score, outOf }: WhackAMoleState): WhackAMoleOutcome | null {
  return status === 'over' ? { score, outOf } : null
}
