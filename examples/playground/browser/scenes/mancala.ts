import * as mancala from '@parlor/mancala'
import { bestMove } from '@parlor/mancala/ai'
import { press, type Scene } from './scene'

function sowing(moves: number): mancala.MancalaState {
  let state = mancala.createGame({ players: ['Ann', 'Computer'], stonesPerPit: 4 })
  while (!mancala.isOver(state) && (state.ply < moves || state.turn !== 0)) {
    state = mancala.sow(state, bestMove(state, { level: 'medium', seed: 1 }).action.pit)
  }
  return state
}

const stones = { mancala: sowing(8) }

export const mancalaScenes = {
  mancala: { route: 'mancala', saved: stones },
  'mancala, over': { route: 'mancala', saved: { mancala: sowing(Infinity) } },
  'mancala, new game': { route: 'mancala', arrange: press('New game') },
} satisfies Record<string, Scene>
