import fc from 'fast-check'
import { playMove } from '../kit'
import { adding, type Counter, type CounterAction, counter, nudge, rules } from './counter'

type Options = { goal?: number }

const isHuge = (value: unknown): boolean => typeof Object(value).goal === 'number' && Object(value).goal > 100

/** The counter as a subject of the laws, with a limit on its goal and every part that may be left out. */
export const whole = {
  engine: {
    ...counter,
    createGame: (given: Options): Counter => counter.createGame(isHuge(given) ? (null as never) : given),
    restore: (data: unknown): Counter => counter.restore(isHuge(data) ? null : data),
    playerOf: (state: Counter, action: CounterAction): number | null => (counter.step(state, action).ok ? 0 : null),
    readOptions: ({ goal = 100 }: Options): Options => ({ goal }),
  },
  options: fc.record({ goal: fc.integer({ min: 3, max: 12 }) }),
  otherActions: fc.integer({ min: -1, max: 3 }).map(nudge),
  verbs: { add: (state: Counter, input: CounterAction): Counter => playMove(rules, adding, state, input) },
  parameters: { seed: 1, endOnFailure: true },
}
