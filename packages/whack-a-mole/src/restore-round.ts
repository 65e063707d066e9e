/** Checks what a stored state says of one round against the plan that the seed gives it. */

import { RuleError } from '@parlor/core'
import { readObject } from '@parlor/core/internal'
import { readInteger, readList } from '@parlor/core/kit'
import { type Difficulty, kindsOf, roundDuration } from './model/difficulty'
import { MAX_APPEARANCES } from './model/limits'
import type { Cue, Mole, Round } from './model/state'
import { countByKind, countsKinds, molesGone } from './rules/kinds'
import { isDented } from './rules/mallet'
import type { Place, Plan } from './rules/plan'
import { moleFor } from './rules/time'

type Rise = Extract<Cue, { type: 'rise' }>

/** A round to check, and what the rest of the state says of it. */
export interface Setting {
  readonly difficulty: Difficulty
  readonly place: Place
  readonly plan: Plan
  /** The game time if the round is in play, and `null` if it has ended. */
  readonly now: number | null
  /** The moles that are still up. */
  readonly up: readonly Mole[]
  /** Whether the last life was lost in it. */
  readonly isLost: boolean
}

/** Refuses a state whose fields disagree. */
export function insist(holds: boolean, path: string): void {
  if (!holds)
    throw new RuleError('invalid-state', `${path} does not agree with the seed and the rest of the state.`, path)
}

/** What is in each hole at `now`: nothing, or the mole that the plan puts there. */
export function readHoles(value: unknown, difficulty: Difficulty, cues: readonly Cue[], now: number): (Mole | null)[] {
  const planned = new Map<number, Rise>()
  for (const cue of cues.filter(({ at }) => at <= now)) {
    const rise = cue.type === 'rise' ? cue : planned.get(cue.hole)!
    const hole = cue.type === 'rise' ? cue.hole : cue.to
    planned.delete(cue.hole)
    if (hole !== null) planned.set(hole, rise)
  }
  return readList(value, 'holes', difficulty.holes, difficulty.holes, (item, path, hole) => {
    if (item === null) return null
    const rise = planned.get(hole)
    insist(rise !== undefined, path)
    const fields = readObject(item, path)
    const plain = moleFor(difficulty, rise!, 0)
    const points = readInteger(fields.points, `${path}.points`, plain.points, plain.avoid ? plain.points : rise!.best)
    return { ...plain, hitsLeft: readInteger(fields.hitsLeft, `${path}.hitsLeft`, 1, plain.hitsLeft), points }
  })
}

/** The least and the most that knocking out or setting off this many moles can have scored, multipliers included. */
function scoreRange(difficulty: Difficulty, hits: number, blunders: number): [number, number] {
  const points = (avoid: boolean): number[] =>
    kindsOf(difficulty).flatMap((kind) => (kind.avoid === avoid ? kind.points : []))
  const [won, lost] = [hits > 0 ? points(false) : [0], blunders > 0 ? points(true) : [0]]
  return [
    hits * Math.min(...won) - blunders * Math.max(...lost),
    hits * Math.max(...won) * (difficulty.streak?.max ?? 1) - blunders * Math.min(...lost),
  ]
}

/** How many of each kind were whacked, which must add up to the round's hits and blunders. */
function readWhacked(value: unknown, path: string, round: Round, { difficulty, plan, up }: Setting): number[] {
  const kinds = kindsOf(difficulty)
  const risen = countByKind(difficulty, plan.cues, molesGone(round) + up.length)
  const whacked = readList(value, path, kinds.length, kinds.length, (count, at, kind) =>
    readInteger(count, at, 0, risen[kind]! - up.filter((mole) => mole.kind === kinds[kind]!.name).length),
  )
  const sum = (avoid: boolean): number =>
    whacked.reduce((total, count, kind) => total + (kinds[kind]!.avoid === avoid ? count : 0), 0)
  insist(sum(false) === round.hits && sum(true) === round.blunders, path)
  return whacked
}

/** A round's tally, in which every mole that has risen is accounted for once. */
export function readRound(value: unknown, path: string, setting: Setting): Round {
  const { difficulty, place, plan, now, up, isLost } = setting
  const fields = readObject(value, path)
  const read = (key: keyof Round, min: number, max = Number.MAX_SAFE_INTEGER): number =>
    readInteger(fields[key], `${path}.${key}`, min, max)
  const rises = plan.cues.filter((cue) => cue.type === 'rise')
  const isTarget = ({ kind }: Rise): boolean => !kindsOf(difficulty)[kind]!.avoid

  const due = place.from + roundDuration(difficulty, place.round)
  const earliest = now === null && difficulty.endWhenCleared ? rises.filter(isTarget).at(-1)?.at : undefined
  const until = read('until', isLost ? place.from : (earliest ?? due), due)
  // A game lost by an escape ends before the moles of that very moment rise, and one lost by a whack ends after.
  const early = rises.filter(({ at }) => at < until)
  const gone = (): number => read('hits', 0) + read('escapes', 0) + read('blunders', 0) + read('avoided', 0)
  const shown = isLost && gone() === early.length ? early : rises.filter(({ at }) => at <= (now ?? until))
  const targets = shown.filter(isTarget).length
  const targetsUp = up.filter(({ avoid }) => !avoid)
  const hits = read('hits', 0, targets - targetsUp.length)
  // One to avoid that was due at the very moment when an escape cleared the round never rose.
  const others = shown.length - targets - (up.length - targetsUp.length)
  const doubtful = shown.filter((rise) => rise.at === until && !isTarget(rise)).length
  const blunders = read('blunders', 0, others)
  const avoided = read('avoided', Math.max(0, others - doubtful - blunders), others - blunders)

  const reactions = readList(fields.reactions, `${path}.reactions`, 0, MAX_APPEARANCES, (time, at) =>
    readInteger(time, at, 0, (now ?? until) - place.from),
  )
  const dented = targetsUp.filter((mole) => isDented(difficulty, mole))
  const escapes = targets - targetsUp.length - hits
  const struckAndGone = reactions.length - dented.length
  insist(struckAndGone >= hits && struckAndGone <= hits + escapes, `${path}.reactions`)

  const misses = read('misses', 0, 1e9)
  const leastWhacks = misses + blunders + reactions.length
  const mostHits = Math.max(...kindsOf(difficulty).map((kind) => kind.hits))
  const owed = dented.reduce((sum, { hitsLeft }) => sum + hitsLeft, 0)
  const whacks = read('whacks', leastWhacks, leastWhacks + reactions.length * (mostHits - 1) - owed)

  const outOf = shown.reduce((sum, { best }) => sum + best, 0)
  const unearned = targetsUp.reduce((sum, { points }) => sum + points, 0)
  const penalties = misses * (difficulty.missPenalty ?? 0)
  const [least, most] = scoreRange(difficulty, hits, blunders)
  const score = read('score', least - penalties, Math.min(most, outOf - unearned) - penalties)

  const tally = { score, outOf, whacks, hits, misses, escapes, blunders, avoided }
  const round = { from: place.from, until, targets: plan.targets, ...tally, reactions }
  if (!countsKinds(difficulty)) return round
  return { ...round, whacked: readWhacked(fields.whacked, `${path}.whacked`, round, setting) }
}
