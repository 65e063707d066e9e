import { type Difficulty, kindsOf, multiplierFor } from '../model/difficulty'
import type { Cue, Mole, WhackAMoleState } from '../model/state'
import { type Draft, setHole } from './draft'
import { endRound, isCutShort, letEscape, startRound } from './rounds'

/** When the round or the break is due to end. */
export function phaseEnd({ status, current, difficulty }: WhackAMoleState): number {
  return status === 'break' ? current.until + (difficulty.breakMs ?? 0) : current.until
}

/** When something next happens by itself, or `null` after the end. */
export function deadlineOf(state: WhackAMoleState): number | null {
  if (state.status === 'over') return null
  return state.status === 'ready' ? 0 : (state.cues[state.nextCue]?.at ?? phaseEnd(state))
}

/** The game time that an action's `at` stands for: whole, and not in the past. */
export function timeOf(state: WhackAMoleState, at: number): number {
  return Math.max(state.time, Math.floor(at))
}

/** The mole that a cue raises, when the streak is this long. */
export function moleFor(difficulty: Difficulty, cue: Extract<Cue, { type: 'rise' }>, streak: number): Mole {
  const { name, points, hits, avoid } = kindsOf(difficulty)[cue.kind]!
  const worth = avoid ? 0 - points : points * multiplierFor(difficulty, streak)
  return { id: cue.id, kind: name, from: cue.at, until: cue.until, avoid, hitsLeft: hits, points: worth }
}

/** The first cue from `index` on that will still happen: a whacked mole neither hops nor escapes. */
export function liveCue(cues: readonly Cue[], holes: readonly (Mole | null)[], index: number): number {
  for (let next = index; ; next++) {
    const cue = cues[next]
    if (cue?.type !== 'move' || holes[cue.hole]?.id === cue.id) return next
  }
}

function perform(draft: Draft, cue: Cue): void {
  const { game, events } = draft
  const { at, hole } = cue
  if (cue.type === 'rise') {
    const mole = moleFor(game.difficulty, cue, game.streak)
    setHole(draft, hole, mole)
    game.risen++
    game.outOf += cue.best
    game.current.outOf += cue.best
    events?.push({ type: 'moleUp', at, hole, ...mole })
  } else if (cue.to === null) {
    letEscape(draft, hole)
  } else {
    const mole = game.holes[hole]!
    setHole(draft, hole, null)
    setHole(draft, cue.to, mole)
    events?.push({ type: 'moleHopped', at, hole: cue.to, fromHole: hole, ...mole })
  }
}

/** Runs the game up to `at`, which is not in the past, and through everything that is due at `at` itself. */
export function advance(draft: Draft, at: number): void {
  const { game } = draft
  while (game.status !== 'over') {
    game.nextCue = liveCue(game.cues, game.holes, game.nextCue)
    const cutShort = game.status === 'playing' && isCutShort(game)
    const due = cutShort ? game.time : deadlineOf(game)!
    game.time = Math.min(due, at)
    if (due > at) return
    if (game.status !== 'playing') startRound(draft)
    else if (cutShort || game.nextCue === game.cues.length) endRound(draft)
    else perform(draft, game.cues[game.nextCue++]!)
  }
}
