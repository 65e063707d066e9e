import { checkFields, checkInteger } from '../check'
import type { Engine, Tagged } from '../contract/engine'
import { copyJson } from '../contract/json'
import { MAX_ACTIONS } from '../contract/limits'
import { extendHistory, type History, startHistory } from '../record/history'
import { begin, openRecord, playRecord } from '../record/record'
import { checkListener, createDispatcher } from './dispatcher'
import type { OptionsArguments, StateStream, Store, StoreSettings } from './store-types'

/** A store of `source`: options if `isLoad` is false, otherwise a record or a bare state. */
function openStore<State, Action extends Tagged, Event extends Tagged, Options, View>(
  engine: Engine<State, Action, Event, Options, View, unknown>,
  isLoad: boolean,
  source: unknown,
  settings: unknown = {},
): Store<State, Action, Event, Options, View> {
  const { undoLimit = 1000 } = checkFields('invalid-options', settings, '', ['undoLimit'])
  const depth = undoLimit === Infinity ? undoLimit : checkInteger('invalid-options', undoLimit, 'undoLimit', 0)

  function create(options: unknown = {}): History<State, Action, Options> {
    return startHistory(begin(engine, options))
  }

  function load(data: unknown): History<State, Action, Options> {
    if (!Object.hasOwn(Object(data), 'actions')) return startHistory(begin(engine, undefined, data ?? null))
    const [beginning, actions] = openRecord(engine, data, MAX_ACTIONS)
    const loaded = startHistory<State, Action, Options>(beginning)
    playRecord(engine, loaded.first, actions, (action, next) =>
      extendHistory(loaded, action, next, depth, engine.merge),
    )
    return loaded
  }

  // One queue carries everything, which gives all listeners one order. A `task` is a function run as a listener, so
  // that whatever it triggers is queued together, ahead of anything that those listeners go on to cause.
  const { on, trigger } = createDispatcher<{ task: () => void; change: readonly [State, number]; event: Event }>()
  on('task', (task) => task())

  let history = isLoad ? load(source) : create(source)
  let changes = 0
  let shown: [View] | undefined

  const getState = (): State => history.states[history.cursor]!
  const canUndo = (): boolean => history.cursor > history.floor
  const canRedo = (): boolean => history.cursor < history.actions.length

  function announce(events: readonly Event[] = []): void {
    const change = [getState(), ++changes] as const
    shown = undefined
    trigger('task', () => {
      trigger('change', change)
      for (const event of events) trigger('event', event)
    })
  }

  function travel(possible: boolean, steps: number): boolean {
    if (possible) {
      history.cursor += steps
      announce()
    }
    return possible
  }

  function subscribe(fn: (state: State) => void): () => void {
    checkListener(fn)
    // Changes still in the queue are older than the state that the subscriber is about to get.
    const since = changes
    const stop = on('change', ([state, count]) => count > since && fn(state))
    let greeted = false
    function greet(): void {
      if (greeted) return
      greeted = true
      fn(getState())
    }
    try {
      // As a task, so that a dispatch from `fn` waits its turn. Inside a listener the task would be late, so call it.
      trigger('task', greet)
      greet()
    } catch (error) {
      stop()
      throw error
    }
    return stop
  }

  const stream = (): StateStream<State> => ({
    subscribe: (observer) => ({ unsubscribe: subscribe((state) => observer.next?.(state)) }),
  })

  function onEvent(fn: (event: never) => void, type?: string): () => void {
    checkListener(fn)
    return on('event', (event) => (type ?? event.type) === event.type && fn(event as never))
  }

  const store: Omit<Store<State, Action, Event, Options, View>, symbol> = {
    getState,
    getView() {
      shown ??= [engine.view(getState())]
      return shown[0]
    },
    dispatch(action) {
      const result = engine.step(getState(), action)
      if (!result.ok || result.state === getState()) return result
      if (!extendHistory(history, action, result.state, depth, engine.merge)) {
        return { ok: false, error: { code: 'too-large', message: `The limit is ${MAX_ACTIONS} actions.` } }
      }
      announce(result.events)
      return result
    },
    subscribe,
    on: (type, fn) => onEvent(fn, type),
    onAny: (fn) => onEvent(fn),
    undo: () => travel(canUndo(), -1),
    redo: () => travel(canRedo(), 1),
    canUndo,
    canRedo,
    reset(...[options]) {
      history = create(options)
      announce()
    },
    load(data) {
      history = load(data)
      announce()
    },
    save: () =>
      copyJson({
        game: engine.game,
        version: engine.version,
        ...history.origin,
        actions: history.actions.slice(0, history.cursor),
      }),
  }
  // RxJS looks under the symbol if a polyfill had defined it when RxJS loaded, and under the string if not.
  return { ...store, '@@observable': stream, [Symbol.observable ?? '@@observable']: stream } as never
}

/**
 * Begins a game in a new {@link Store}.
 *
 * @param engine - The game's `engine`.
 * @param rest - The options for `createGame`, which may be left out where `{}` is valid, then {@link StoreSettings}.
 * @throws Whatever `createGame` throws; `invalid-options` for bad settings.
 * @example
 * ```ts
 * import { createStore, engine } from '@parlor/mancala'
 *
 * const store = createStore(engine, { players: ['Ann', 'Bo'] })
 * store.on('extraTurn', () => console.log('Go again!'))
 * store.dispatch({ type: 'sow', pit: 0 })
 * store.undo() // => true
 * ```
 */
export function createStore<State, Action extends Tagged, Event extends Tagged, Options, View>(
  engine: Engine<State, Action, Event, Options, View, unknown>,
  ...rest: OptionsArguments<NoInfer<Options>, [settings: StoreSettings]>
): Store<State, Action, Event, Options, View> {
  return openStore(engine, false, rest[0], rest[1])
}

/**
 * Goes on from untrusted JSON in a new {@link Store}: from a record, with its undo history, or from a bare state. A
 * record is told from a state by its `actions`.
 *
 * @throws `invalid-record`, naming the index of an action that is refused; `invalid-state` for a bad bare state;
 * `too-large` past 1,000,000 actions; `invalid-options` for bad settings.
 * @example
 * ```ts
 * import { createStore, engine, loadStore } from '@parlor/bowling'
 *
 * const store = createStore(engine)
 * store.dispatch({ type: 'roll', pins: 7 })
 * const saved = JSON.stringify(store.save())
 *
 * loadStore(engine, JSON.parse(saved)).canUndo() // => true
 * ```
 */
export function loadStore<State, Action extends Tagged, Event extends Tagged, Options, View>(
  engine: Engine<State, Action, Event, Options, View, unknown>,
  recordOrState: unknown,
  settings?: StoreSettings,
): Store<State, Action, Event, Options, View> {
  return openStore(engine, true, recordOrState, settings)
}
