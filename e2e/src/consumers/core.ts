import { createRng, createStore, draw, type Engine, type Rng, replay, timeline } from '@parlor/core'
import { chooseAction } from '@parlor/core/bots'
import {
  type Move,
  type Rules,
  readFields,
  readInteger,
  readRng,
  readSeed,
  runRestore,
  runStep,
} from '@parlor/core/kit'

interface Race {
  readonly game: 'race'
  readonly version: 1
  readonly rng: Rng
  readonly square: number
}

const isOver = ({ square }: Race): boolean => square >= 30
const rules: Rules<Race> = { game: 'race', version: 1, isOver }
const raceAt = (rng: Rng, square: number): Race => ({ game: 'race', version: 1, rng, square })

const throwing: Move<Race, null, never> = {
  type: 'throw',
  keys: [],
  read: () => null,
  play(state) {
    const [die, rng] = draw(state.rng, (r) => r.int(1, 6))
    return raceAt(rng, state.square + die)
  },
}

const engine: Engine<Race, { type: 'throw' }, never, { seed: string }, number, number> = {
  ...rules,
  createGame: (options) => raceAt(createRng(readSeed(readFields(options, '', ['seed']).seed, 'seed')), 0),
  step: (state, action) => runStep(rules, [throwing], state, action),
  legalActions: (state) => (isOver(state) ? [] : [{ type: 'throw' }]),
  outcome: (state) => (isOver(state) ? state.square : null),
  toMove: (state) => (isOver(state) ? [] : [0]),
  rewards: (state) => (isOver(state) ? [1] : null),
  resample: (state, _, seed) => raceAt(createRng(seed), state.square),
  view: ({ square }) => square,
  restore: (data) =>
    runRestore(rules, data, ['rng', 'square'], ({ rng, square }) =>
      raceAt(readRng(rng, 'rng'), readInteger(square, 'square', 0)),
    ),
}

const store = createStore(engine, { seed: 'app' })
while (!isOver(store.getState())) store.dispatch(chooseAction(engine, store.getState(), { seed: 1 }))

const ends = [replay(engine, store.save()), timeline(engine, store.save()).at(-1)?.state]
export const played: boolean = ends.every((end) => end?.square === store.getView())
