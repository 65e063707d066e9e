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

/** A game with clocks after these sowings, a second apart. */
export function timedGame(sown: readonly number[], ...more: readonly object[]): object {
  const plays = sown.map((pit, index) => ({ type: 'play', action: { type: 'sow', pit }, at: 1000 * index }))
  const options = { game: { players: ['Ann', 'Bo'] }, initialMs: 180_000, incrementMs: 2000 }
  return { game: 'mancala+clocks', version: 1, options, actions: [...plays, ...more] }
}

export const COLLECTION: string = [
  '[Event "Club night"] [South "Ama"] [North "Kofi"]\n1. C c 2. F b 3. D+3 1-0',
  '[Event "Club night"] [South "Yaw"] [North "Esi"]\n1. C C *',
  '[Event "Final"] [South "Ama"] [North "Esi"]\n1. F a 2. B 1/2-1/2',
].join('\n\n')

export const mancalaScenes = {
  'mancala, timed': {
    route: 'mancala',
    saved: { mancala: timedGame([2, 8], { type: 'offerDraw', player: 0, at: 9000 }) },
    arrange: press('Resume'),
  },
  'mancala, paused': { route: 'mancala', saved: { mancala: timedGame([2, 8]) } },
  'mancala, lost on time': { route: 'mancala', saved: { mancala: timedGame([2, 8], { type: 'tick', at: 1e6 }) } },
  'mancala, new timed game': { route: 'mancala', saved: { mancala: timedGame([2, 8]) }, arrange: press('New game') },
  'mancala, a collection': {
    route: 'mancala',
    async arrange(page) {
      await press('Game text')(page)
      await page.getByRole('dialog').getByRole('textbox').fill(COLLECTION)
      await press('Open')(page)
    },
  },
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
