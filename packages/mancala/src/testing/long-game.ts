import { createGame, legalPits, type MancalaState, type OwareState, sow } from '../index'

/** A game of Oware after 999 moves without a capture, on a board so full that none is forced. */
export function longQuietGame(): MancalaState {
  let state = createGame({ variant: 'oware', pitsPerSide: 8, stonesPerPit: 30 })
  while (state.ply < 999) {
    const before = state
    const children = legalPits(before).map((pit) => sow(before, pit) as OwareState)
    const quiet = children.filter(({ history }) => history.length > before.ply)
    state = quiet[before.ply % quiet.length]!
  }
  return state
}
