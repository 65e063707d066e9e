import { sameJson } from '@parlor/core/internal'
import { type Fields, readChoice, readInteger, readList, readRng, runRestore } from '@parlor/core/kit'
import { game } from './model/game'
import { MAX_ROUNDS } from './model/limits'
import type { Round, WhackAMoleState } from './model/state'
import { readDifficulty } from './play/options'
import { insist, readHoles, readRound } from './restore-round'
import { addUp } from './results'
import { molesGone } from './rules/kinds'
import { planRound } from './rules/plan'
import { isCutShort, readyState } from './rules/rounds'
import { liveCue, phaseEnd } from './rules/time'

const KEYS = [
  'difficulty',
  'rng',
  'status',
  'time',
  'score',
  'outOf',
  'streak',
  'bestStreak',
  'risen',
  'targets',
  'up',
  'holes',
  'cues',
  'nextCue',
  'current',
  'past',
  'livesLeft',
] as const

type Stored = Fields<(typeof KEYS)[number]>

function livesAfter(lives: number, rounds: readonly Round[]): number {
  const { escapes, blunders } = addUp(rounds)
  return Math.max(0, lives - escapes - blunders)
}

/** A game that has started, from the few fields that play decides. The seed decides the rest. */
function rebuild(fields: Stored, ready: WhackAMoleState): WhackAMoleState {
  const { difficulty, rng } = ready
  const status = readChoice(fields.status, 'status', ['playing', 'break', 'over'])
  const stored = readList(fields.past, 'past', 0, MAX_ROUNDS, (round) => round)
  const roundsToCome = difficulty.rounds - 1 - stored.length
  const isLost = fields.livesLeft === 0
  insist(!isLost || status === 'over', 'livesLeft')
  insist(status === 'over' && !isLost ? roundsToCome === 0 : roundsToCome >= (status === 'break' ? 1 : 0), 'past')

  const past: Round[] = []
  let place = { round: 0, from: 0, risen: 0, targets: 0 }
  for (const item of stored) {
    const plan = planRound(difficulty, rng, place)
    const round = readRound(item, `past[${place.round}]`, { difficulty, place, plan, now: null, up: [], isLost: false })
    past.push(round)
    place = {
      round: place.round + 1,
      from: round.until + (difficulty.breakMs ?? 0),
      risen: place.risen + molesGone(round),
      targets: place.targets + round.targets,
    }
  }

  const time = readInteger(fields.time, 'time', place.from)
  const plan = planRound(difficulty, rng, place)
  const cues = status === 'playing' ? plan.cues : []
  const holes = readHoles(fields.holes, difficulty, cues, time)
  const up = holes.filter((mole) => mole !== null)
  const current = readRound(fields.current, 'current', {
    difficulty,
    place,
    plan,
    now: status === 'playing' ? time : null,
    up,
    isLost,
  })
  const { score, outOf, hits } = addUp([...past, current])
  const bestStreak = readInteger(fields.bestStreak, 'bestStreak', Math.min(hits, 1), hits)
  const state = {
    ...ready,
    status,
    time,
    score,
    outOf,
    streak: readInteger(fields.streak, 'streak', 0, bestStreak),
    bestStreak,
    risen: place.risen + molesGone(current) + up.length,
    targets: place.targets + current.targets,
    up: up.length,
    holes,
    cues,
    nextCue: liveCue(cues, holes, cues.filter(({ at }) => at <= time).length),
    current,
    past,
    ...(difficulty.lives !== undefined && { livesLeft: livesAfter(difficulty.lives, [...past, current]) }),
  }
  insist(difficulty.lives === undefined || livesAfter(difficulty.lives, past) > 0, 'past')
  insist(status === 'over' ? time === current.until : time < phaseEnd(state), 'time')
  insist(status === 'playing' ? !isCutShort(state) : time >= current.until, 'status')
  return state
}

/**
 * A fresh, checked state from untrusted parsed JSON. The moles are drawn again from the state's generator, and all
 * else must agree with them. That shows that a state is sound, not that it was earned: for that, `replay` a record.
 *
 * @throws `invalid-state` for a wrong shape, an unknown version, or fields that disagree.
 * @example
 * ```ts
 * import { createGame, restore, tick, view } from '@parlor/whack-a-mole'
 *
 * const saved = JSON.stringify(tick(createGame({ seed: 1 }), 1200))
 * view(restore(JSON.parse(saved))).time // => 1200
 * ```
 */
export function restore(data: unknown): WhackAMoleState {
  return runRestore(game, data, KEYS, (fields) => {
    const ready = readyState(readDifficulty(fields.difficulty), readRng(fields.rng, 'rng'))
    const state = fields.status === 'ready' ? ready : rebuild(fields, ready)
    for (const key of KEYS) insist(sameJson(state[key], fields[key]), key)
    return state
  })
}
