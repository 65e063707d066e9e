import type { Engine, Tagged } from '../contract/engine'
import { copyJson } from '../contract/json'
import { checkEngine } from '../kit/engines'
import { createHistory, playAction } from './history'
import { openRecord, type ReplaySettings, readDemands } from './record'

/** One moment of a {@link Timeline}. */
export interface Moment<State, Action, Event> {
  /** The game at this moment. */
  readonly state: State
  /** The action that led here, or `null` at the start. */
  readonly action: Action | null
  /** What that action caused. */
  readonly events: readonly Event[]
}

/**
 * A game from its start to its latest action, which reads like an array. Moment 0 is the start, and moment `n` follows
 * action `n − 1`, also one that had no effect.
 */
export interface Timeline<State, Action, Event> {
  /** One more than the number of actions. */
  readonly length: number
  /** A moment, counted from the end if `index` is negative, or `undefined` if there is none. */
  readonly at: (index: number) => Moment<State, Action, Event> | undefined
  /** Every moment in turn, at the cost of one step each. */
  readonly [Symbol.iterator]: () => IterableIterator<Moment<State, Action, Event>>
}

/** With this many checkpoints a level, no moment is further from one than about a thirtieth of the record. */
const WIDTH = 16

/**
 * Checks an untrusted record and returns its moments, to scrub through. It keeps checkpoints and not every state, so a
 * long game on a large board fits in memory.
 *
 * @param record - What `store.save()` returned, parsed from JSON. All of it is checked.
 * @param settings - What the record must begin from, and how long it may be.
 * @throws As {@link replay} does.
 * @example
 * ```ts
 * import { createStore, engine, score, timeline } from '@parlor/bowling'
 *
 * const store = createStore(engine)
 * for (const pins of [7, 3, 4]) store.dispatch({ type: 'roll', pins })
 *
 * const moments = timeline(engine, store.save())
 * Array.from(moments, ({ state }) => score(state)) // => [0, 7, 10, 18]
 * moments.at(-1)?.action // => { type: 'roll', pins: 4 }
 * ```
 */
export function timeline<State, Action extends Tagged, Event extends Tagged, Options>(
  engine: Engine<State, Action, Event, Options, unknown, unknown>,
  record: unknown,
  settings: ReplaySettings<NoInfer<Options>> = {},
): Timeline<State, Action, Event> {
  checkEngine(engine)
  const { first, actions } = openRecord(engine, record, readDemands(settings))
  const history = createHistory(engine, first, WIDTH)
  const length = actions.length + 1
  for (let index = 0; index < actions.length; index++) {
    const { state } = playAction(engine, history.stateAt(index), actions[index]!, index)
    history.write(index + 1, copyJson(actions[index]!), state)
  }

  function after(index: number, before: State): Moment<State, Action, Event> {
    const action = history.actions[index]!
    const { state, events } = playAction(engine, before, action, index)
    return { state, action: copyJson(action), events }
  }

  const start = (): Moment<State, Action, Event> => ({ state: first, action: null, events: [] })

  return {
    length,
    at(index) {
      const whole = Math.trunc(index) || 0
      const moment = whole < 0 ? whole + length : whole
      if (moment < 0 || moment >= length) return undefined
      return moment === 0 ? start() : after(moment - 1, history.stateAt(moment - 1))
    },
    *[Symbol.iterator]() {
      let moment = start()
      for (let index = 0; index < length - 1; index++) {
        const { state } = moment
        yield moment
        moment = after(index, state)
      }
      yield moment
    },
  }
}
