/** When each of a round's moles rises and leaves, and of what kind it is: all together in a wave, or in a stream. */

import type { Random } from '@parlor/core'
import {
  type Bounds,
  type Difficulty,
  type FullKind,
  kindsOf,
  longestStay,
  roundDuration,
  usualStay,
} from '../model/difficulty'
import { type Pool, takeHole } from './free-holes'

/** One mole's stay. */
export interface Visit {
  /** `null` until it rises, in a stream: it then takes any hole that is free. */
  hole: number | null
  readonly kind: number
  readonly from: number
  readonly until: number
}

/** Which round it is, and the game time at which it starts. */
interface RoundStart {
  readonly round: number
  readonly from: number
}

export function within({ min, max }: Bounds, r: Random): number {
  return r.int(min, max)
}

const totalWeight = (kinds: readonly FullKind[]): number => kinds.reduce((sum, { weight }) => sum + weight, 0)

/** The kind that holds a ticket, when each holds as many as its weight. Tickets count from 0. */
function kindWith(kinds: readonly FullKind[], ticket: number): number {
  let kind = 0
  for (let left = ticket; left >= kinds[kind]!.weight; kind++) left -= kinds[kind]!.weight
  return kind
}

/** Moles in holes of their own, in the order they rise. Holes are drawn first, so no arcade field changes them. */
export function drawWave(difficulty: Difficulty, { round, from: start }: RoundStart, free: Pool, r: Random): Visit[] {
  const duration = roundDuration(difficulty, round)
  const usual = usualStay(difficulty, round)
  const { molesPerRound, staggerMs = 0 } = difficulty
  const kinds = kindsOf(difficulty)
  const drawKind = (): number => kindWith(kinds, r.int(0, totalWeight(kinds) - 1))
  // The order of the draws fixes the game that a seed gives, so the kind comes first only where the stay depends on it.
  const isKindFirst = kinds.some(({ upMs }) => upMs)
  const holes = Array.from({ length: within(molesPerRound, r) }, () => takeHole(free, r))
  const visits = holes.map((hole) => {
    const kind = isKindFirst ? drawKind() : null
    const upMs = (kind === null ? undefined : kinds[kind]!.upMs) ?? usual
    const stay = upMs && Math.min(within(upMs, r), duration)
    const from = start + r.int(0, Math.min(staggerMs, duration - (stay ?? 1)))
    return { hole, kind: kind ?? drawKind(), from, until: stay ? from + stay : start + duration }
  })
  return visits.sort((a, b) => a.from - b.from)
}

/**
 * Deals kinds by systematic sampling: each gets its share of the moles, rounded up or down by chance. So where the
 * shares are whole, every seed has the same moles in another order.
 */
function dealKinds(kinds: readonly FullKind[], count: number, r: Random): number[] {
  const total = totalWeight(kinds)
  const offset = r.int(0, total - 1)
  const deck: number[] = []
  for (let index = 0; index < count; index++) deck.push(kindWith(kinds, Math.floor((offset + index * total) / count)))
  return r.shuffle(deck)
}

/**
 * Moles spread over the round, in the order they rise. Each aims for a random time in its own share of the round. They
 * take turns in `maxUp` lanes, so a mole waits for the one before it in its lane, and is early enough for those after.
 */
export function drawStream(difficulty: Difficulty, { round, from: start }: RoundStart, r: Random): Visit[] {
  const duration = roundDuration(difficulty, round)
  const usual = usualStay(difficulty, round)!
  const kinds = kindsOf(difficulty)
  const lanes = Math.min(difficulty.maxUp!, difficulty.holes)
  const longest = longestStay(difficulty, round)
  const count = within(difficulty.molesPerRound, r)
  const open = duration - longest
  const visits: Visit[] = []
  let previous = start
  for (const kind of dealKinds(kinds, count, r)) {
    const index = visits.length
    const wanted = start + Math.floor((index * open + r.int(0, open)) / count)
    const earliest = index < lanes ? previous : Math.max(previous, visits[index - lanes]!.until)
    const latest = start + duration - Math.ceil((count - index) / lanes) * longest
    const from = Math.min(Math.max(wanted, earliest), latest)
    visits.push({ hole: null, kind, from, until: from + within(kinds[kind]!.upMs ?? usual, r) })
    previous = from
  }
  return visits
}
