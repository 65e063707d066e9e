import type { Random } from '@parlor/core'
import { leadOf, legalPits, type State, sow } from '../games'
import type { Choice } from './search'

/** A position, and the final margin that its mover should have expected. */
export interface Lesson {
  readonly state: State
  readonly margin: number
  /** What the search made of it at the time. */
  readonly value: number
}

/** A search spends most of its time in positions that follow a poor move, so the lessons need some. */
const SLIP_CHANCE = 0.08
/** The λ of TD(λ): how much of a lesson comes from what happened later, rather than from the search at the time. */
const HINDSIGHT = 0.75

/** Plays one game, and labels each position with its λ-return. A random move cuts off what follows from what came before. */
export function playAndLearn(
  start: State,
  mostOpeningPlies: number,
  search: (state: State) => Choice,
  r: Random,
): Lesson[] {
  const turns: { state: State; value: number; isSlip: boolean }[] = []
  const openingPlies = r.int(1, mostOpeningPlies)
  let state = start
  while (state.outcome === null) {
    const { pit, value } = search(state)
    const played = state.ply < openingPlies || r.float() < SLIP_CHANCE ? r.pick(legalPits(state)) : pit
    turns.push({ state, value, isSlip: played !== pit })
    state = sow(state, played)
  }
  let later = leadOf(state)
  return turns.reverse().map(({ state, value, isSlip }) => {
    const sign = state.turn === 0 ? 1 : -1
    const margin = isSlip ? value : (1 - HINDSIGHT) * value + HINDSIGHT * sign * later
    later = sign * margin
    return { state, margin, value }
  })
}
