import { createRng, createStore, draw, type Engine, type Rng, replay } from '@parlor/core'

interface Race {
  readonly rng: Rng
  readonly square: number
}

const isOver = ({ square }: Race): boolean => square >= 30

const engine: Engine<Race, { type: 'throw' }, never, { seed: string }, number, number> = {
  game: 'race',
  version: 1,
  createGame: ({ seed }) => ({ rng: createRng(seed), square: 0 }),
  step(state) {
    const [die, rng] = draw(state.rng, (r) => r.int(1, 6))
    return { ok: true, state: { rng, square: state.square + die }, events: [] }
  },
  legalActions: (state) => (isOver(state) ? [] : [{ type: 'throw' }]),
  isOver,
  outcome: (state) => (isOver(state) ? state.square : null),
  view: ({ square }) => square,
  restore: (data) => data as Race,
}

const store = createStore(engine, { seed: 'app' })
while (!isOver(store.getState())) store.dispatch({ type: 'throw' })

export const played: boolean = replay(engine, store.save()).square === store.getView()
