/** The games that the benchmarks and the fitter play. */
import * as mancala from '@parlor/mancala'
import * as togyzkumalak from '@parlor/mancala/togyzkumalak'

/** A state of either engine. */
export type State = mancala.MancalaState | togyzkumalak.TogyzkumalakState

/** The opening of each game that has weights of its own. */
export const OPENINGS = {
  kalah: mancala.createGame(),
  oware: mancala.createGame({ variant: 'oware' }),
  avalanche: mancala.createGame(mancala.presets.avalanche),
  sungka: mancala.createGame(mancala.presets.sungka),
  mangala: mancala.createGame(mancala.presets.mangala),
  togyzkumalak: togyzkumalak.createGame(),
  bestemshe: togyzkumalak.createGame({ variant: 'bestemshe' }),
} as const satisfies Record<string, State>

/** The name of one of those games. */
export type Name = keyof typeof OPENINGS

/** All of them. */
export const NAMES = Object.keys(OPENINGS) as Name[]

/** `sow`, for either engine. */
export function sow(state: State, pit: number): State {
  return state.game === 'mancala' ? mancala.sow(state, pit) : togyzkumalak.sow(state, pit)
}

/** `legalPits`, for either engine. */
export function legalPits(state: State): number[] {
  return state.game === 'mancala' ? mancala.legalPits(state) : togyzkumalak.legalPits(state)
}

/** Player 0's store less player 1's. */
export function leadOf({ pits }: State): number {
  return pits[pits.length / 2 - 1]! - pits.at(-1)!
}

/** Whether the winner is certain: the game is over, or a store holds more than half of the stones. */
export function isDecided({ pits, outcome }: State): boolean {
  return (
    outcome !== null ||
    2 * Math.max(pits[pits.length / 2 - 1]!, pits.at(-1)!) > pits.reduce((sum, stones) => sum + stones)
  )
}
