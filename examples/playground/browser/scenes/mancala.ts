import * as mancala from '@parlor/mancala'
import { bestMove } from '@parlor/mancala/ai'
import * as togyzkumalak from '@parlor/mancala/togyzkumalak'
import { press, type Scene } from './scene'

function sowing(moves: number): mancala.MancalaState {
  let state = mancala.createGame({ players: ['Ann', 'Computer'], stonesPerPit: 4 })
  while (!mancala.isOver(state) && (state.ply < moves || state.turn !== 0)) {
    state = mancala.sow(state, bestMove(state, { level: 'medium', seed: 1 }).action.pit)
  }
  return state
}

const stones = { mancala: sowing(8) }

/** A whole game between two people, of whom the first sows without thought. */
export function finishedGame(): mancala.MancalaRecord {
  const store = mancala.createStore(mancala.engine, { players: ['Ann', 'Bo'], stonesPerPit: 3 })
  for (let state = store.getState(); !state.outcome; state = store.getState()) {
    store.dispatch(state.turn === 0 ? mancala.legalActions(state).at(-1)! : bestMove(state, { depth: 4 }).action)
  }
  return store.save()
}

function withTuzdyk(): togyzkumalak.TogyzkumalakState {
  let state = togyzkumalak.createGame({ players: ['Ann', 'Computer'] })
  while (state.turn !== 0 || state.tuzdyks.every((pit) => pit === null))
    state = togyzkumalak.sow(state, bestMove(state, { depth: 3 }).action)
  return state
}

export const mancalaScenes = {
  mancala: { route: 'mancala', saved: stones },
  'mancala, over': { route: 'mancala', saved: { mancala: sowing(Infinity) } },
  'mancala, new game': { route: 'mancala', arrange: press('New game') },
  'mancala, house rules': {
    route: 'mancala',
    arrange: (page) => press('New game')(page).then(() => page.getByText('House rules').click()),
  },
  'mancala, game text': { route: 'mancala', saved: { mancala: finishedGame() }, arrange: press('Game text') },
  'mancala, reviewed': {
    route: 'mancala',
    saved: { mancala: finishedGame() },
    arrange: (page) => press('Watch')(page).then(() => press(/^Move \d+:/)(page)),
  },
  sungka: {
    route: 'mancala',
    saved: {
      mancala: mancala.createGame({
        ...mancala.presets.sungka,
        rules: { ...mancala.presets.sungka.rules, emptyCapture: true },
      }),
    },
  },
  togyzkumalak: { route: 'mancala', saved: { mancala: withTuzdyk() } },
} satisfies Record<string, Scene>
