/**
 * Draws all that a round has in store before it starts. Play never touches the generator, so a seed gives every player
 * the same moles in the same holes at the same moments of each round.
 */

import { draw, type Random, type Rng } from '@parlor/core'
import { hashWords } from '@parlor/core/internal'
import { type Difficulty, kindsOf, multiplierFor } from '../model/difficulty'
import type { Cue } from '../model/state'
import { freeHole, type Pool, takeHole } from './free-holes'
import { drawStream, drawWave, type Visit, within } from './visits'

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

// What happens at one moment happens in this order, so a hole can be left and entered at once.
const ESCAPE = 0
const HOP = 1
const RISE = 2

/** Something that one of the round's moles does. */
interface Moment {
  readonly at: number
  readonly what: typeof ESCAPE | typeof HOP | typeof RISE
  /** The index of the mole's visit. */
  readonly index: number
}

/** All that the moles do, in order. The sort is stable, so moles that act together keep the order in which they rose. */
function drawMoments({ hopMs }: Difficulty, visits: readonly Visit[], r: Random): Moment[] {
  const moments: Moment[] = []
  const sit = (): number => (hopMs ? within(hopMs, r) : Infinity)
  visits.forEach(({ from, until }, index) => {
    moments.push({ at: from, what: RISE, index })
    for (let at = from + sit(); at < until; at += sit()) moments.push({ at, what: HOP, index })
    moments.push({ at: until, what: ESCAPE, index })
  })
  return moments.sort((a, b) => a.at - b.at || a.what - b.what)
}

function drawPlan(difficulty: Difficulty, place: Place, r: Random): Plan {
  const free: Pool = { size: difficulty.holes, swaps: new Map() }
  const visits = difficulty.maxUp ? drawStream(difficulty, place, r) : drawWave(difficulty, place, free, r)
  const cues: Cue[] = []
  let targets = 0
  let multiplier = 1
  for (const { at, what, index } of drawMoments(difficulty, visits, r)) {
    const visit = visits[index]!
    visit.hole ??= takeHole(free, r)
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
      freeHole(free, hole)
      visit.hole = to ?? hole
    }
  }
  return { cues, targets }
}

/**
 * The plan of one round. Each has a generator of its own, so that no round depends on the draws of another. Stored games
 * fix how it is derived: the public `fork` would deal other moles, and could not reach a round without those before it.
 */
export function planRound(difficulty: Difficulty, rng: Rng, place: Place): Plan {
  const [plan] = draw(hashWords([...rng, place.round]), (r) => drawPlan(difficulty, place, r))
  return plan
}
