/**
 * Draws all that a round has in store before it starts. Play never touches the generator, so a seed gives every player
 * the same moles in the same holes at the same moments of each round.
 */
import type { Rng } from '@parlor/core'
import { hashWords, Xoshiro } from '@parlor/core/internal'
import { type Bounds, type Difficulty, type FullKind, kindsOf, multiplierFor, roundDuration } from './difficulty'
import type { Cue } from './state'

/** Where in the game a round falls. */
export interface Place {
  readonly round: number
  /** The game time at which it starts. */
  readonly from: number
  /** How many moles rose before it, and how many of those were to be knocked out. */
  readonly risen: number
  readonly targets: number
}

/** A round's cues in order, and how many of its moles are to be knocked out. */
export interface Plan {
  readonly cues: readonly Cue[]
  readonly targets: number
}

interface Visit {
  hole: number
  readonly kind: number
  readonly from: number
  readonly until: number
}

// What happens at one moment happens in this order, so a hole can be left and entered at once.
const ESCAPE = 0
const HOP = 1
const RISE = 2

// A moment is packed into one number, (time × ORDERS + order) × MOLES + mole, which a typed array sorts natively.
const ORDERS = 4
const MOLES = 1024

/** The free holes: a Fisher-Yates pool that stores only its swaps, so its cost does not depend on the board's size. */
interface Pool {
  size: number
  readonly swaps: Map<number, number>
}

function within({ min, max }: Bounds, r: Xoshiro): number {
  return min + r.below(max - min + 1)
}

function takeHole(pool: Pool, r: Xoshiro): number {
  const slot = r.below(pool.size--)
  const hole = pool.swaps.get(slot) ?? slot
  pool.swaps.set(slot, pool.swaps.get(pool.size) ?? pool.size)
  return hole
}

function drawKind(kinds: readonly FullKind[], r: Xoshiro): number {
  let ticket = r.below(kinds.reduce((sum, { weight }) => sum + weight, 0))
  return kinds.findIndex(({ weight }) => {
    ticket -= weight
    return ticket < 0
  })
}

/** The round's moles, in the order they rise. Holes are drawn first, so no arcade field changes them. */
function drawVisits(difficulty: Difficulty, place: Place, free: Pool, r: Xoshiro): Visit[] {
  const { molesPerRound, upMs, staggerMs = 0 } = difficulty
  const duration = roundDuration(difficulty, place.round)
  const holes = Array.from({ length: within(molesPerRound, r) }, () => takeHole(free, r))
  const visits = holes.map((hole) => {
    const life = upMs && Math.min(within(upMs, r), duration)
    const from = place.from + r.below(Math.min(staggerMs, duration - (life ?? 1)) + 1)
    return { hole, kind: drawKind(kindsOf(difficulty), r), from, until: life ? from + life : place.from + duration }
  })
  return visits.sort((a, b) => a.from - b.from)
}

function drawMoments({ hopMs }: Difficulty, visits: readonly Visit[], r: Xoshiro): Float64Array {
  const moments: number[] = []
  const sit = (): number => (hopMs ? within(hopMs, r) : Infinity)
  visits.forEach(({ from, until }, index) => {
    const add = (at: number, what: number): number => moments.push((at * ORDERS + what) * MOLES + index)
    add(from, RISE)
    for (let at = from + sit(); at < until; at += sit()) add(at, HOP)
    add(until, ESCAPE)
  })
  return new Float64Array(moments).sort()
}

/** The plan of one round. */
export function planRound(difficulty: Difficulty, rng: Rng, place: Place): Plan {
  const r = new Xoshiro(hashWords([...rng, place.round]))
  const free: Pool = { size: difficulty.holes, swaps: new Map() }
  const visits = drawVisits(difficulty, place, free, r)
  const cues: Cue[] = []
  let targets = 0
  let multiplier = 1
  for (const moment of drawMoments(difficulty, visits, r)) {
    const index = moment % MOLES
    const what = Math.floor(moment / MOLES) % ORDERS
    const at = Math.floor(moment / MOLES / ORDERS)
    const visit = visits[index]!
    const { hole, kind, until } = visit
    const id = place.risen + index
    if (what === RISE) {
      const { points, avoid } = kindsOf(difficulty)[kind]!
      // A flawless player has knocked out every mole that rose before this moment, and none that rises with it.
      if (visits[index - 1]?.from !== at) multiplier = multiplierFor(difficulty, place.targets + targets)
      cues.push({ type: 'rise', at, id, hole, kind, until, best: avoid ? 0 : points * multiplier })
      if (!avoid) targets++
    } else if (what === ESCAPE || free.size > 0) {
      const to = what === HOP ? takeHole(free, r) : null
      cues.push({ type: 'move', at, id, hole, to })
      free.swaps.set(free.size++, hole)
      visit.hole = to ?? hole
    }
  }
  return { cues, targets }
}
