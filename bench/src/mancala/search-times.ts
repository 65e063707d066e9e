/** Times a search of one game to depth 16 beside the last release's, and prints both as JSON. */
import * as ai from '@parlor/mancala/ai'
import { importReleased } from '../released'
import { timeOnce } from '../timing'
import { isDecided, type Name, OPENINGS, type State, sow } from './games'
import { randomOpenings } from './openings'

/** What is printed: nanoseconds a search. */
export interface SearchTimes {
  readonly now: number
  readonly released: number
}

const DEPTH = 16
const ROUNDS = 3
/** How many positions to search, and the sowings that lead to each. */
const MIDDLE_GAMES: Partial<Record<Name, readonly [positions: number, plies: number]>> = {
  kalah: [60, 12],
  oware: [60, 20],
  togyzkumalak: [12, 24],
}

const name = process.argv[2] as Name
const sides = { now: ai, released: await importReleased<typeof ai>('mancala/ai') }
const [count, plies] = MIDDLE_GAMES[name]!

/** The release plays on from the opening, so that the positions stay the same. */
function playOn(opening: State): State {
  let state = opening
  while (state.ply < plies && !isDecided(state))
    state = sow(state, sides.released.bestMove(state, { depth: 4 }).action.pit)
  return state
}

const positions = randomOpenings(OPENINGS[name], count, 'middle games')
  .map(playOn)
  .filter((state) => !isDecided(state))
const least = { now: positions.map(() => Infinity), released: positions.map(() => Infinity) }
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, state] of positions.entries()) {
    for (const side of ['now', 'released'] as const) {
      const { ns } = timeOnce(() => sides[side].bestMove(state, { depth: DEPTH }))
      least[side][index] = Math.min(least[side][index]!, ns)
    }
  }
}
const mean = (times: readonly number[]): number => times.reduce((sum, ns) => sum + ns) / times.length
console.log(JSON.stringify({ now: mean(least.now), released: mean(least.released) } satisfies SearchTimes))
