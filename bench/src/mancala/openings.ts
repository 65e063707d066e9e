/** Where the games of a match begin. Without some variety, most seeds would give the same game. */
import { createRng, draw } from '@parlor/core'
import { bestMove } from '@parlor/mancala/ai'
import { isDecided, legalPits, type State, sow } from './games'

const PLIES = 4
const JUDGE = { nodes: 2000 }
const EVEN_WITHIN = 3

/** The first four sowings of `easy`, for each of `count` seeds. */
export function usualOpenings(start: State, count: number): State[] {
  return Array.from({ length: count }, (_, seed) => {
    let state = start
    while (state.ply < PLIES) state = sow(state, bestMove(state, { level: 'easy', seed }).action.pit)
    return state
  })
}

/** Four random sowings each. */
export function randomOpenings(start: State, count: number, seed: string): State[] {
  return draw(createRng(seed), (r) =>
    Array.from({ length: count }, () => {
      let state = start
      while (state.ply < PLIES) state = sow(state, r.pick(legalPits(state)))
      return state
    }),
  )[0]
}

/** Random games, each stopped at its first position after four sowings that a search finds within three stones of level. */
export function evenOpenings(start: State, count: number): State[] {
  const isEven = (state: State): boolean => state.ply >= PLIES && Math.abs(bestMove(state, JUDGE).value) <= EVEN_WITHIN
  return draw(createRng('even openings'), (r) => {
    const openings: State[] = []
    while (openings.length < count) {
      let state = start
      while (!isDecided(state) && !isEven(state)) state = sow(state, r.pick(legalPits(state)))
      if (!isDecided(state)) openings.push(state)
    }
    return openings
  })[0]
}
