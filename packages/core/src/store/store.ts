import type { Engine, Tagged } from '../contract/engine'
import { copyJson } from '../contract/json'
import { MAX_ACTIONS } from '../contract/limits'
import { figure } from '../contract/words'
import { checkEngine } from '../kit/engines'
import { type Fields, readFields, readInteger } from '../kit/readers'
import { begin } from '../record/beginning'
import { playAction } from '../record/history'
import { readDemands } from '../record/record'
import { checkFunction } from './listeners'
import { extendLog, type Log, loadLog, missingFrom, startLog } from './log'
import { type Change, createNotifier } from './notifier'
import type { LoadSettings, OptionsArguments, StateStream, Store, StoreSettings } from './store-types'

function readUndoLimit({ undoLimit = 1000 }: Fields<'undoLimit'>): number {
  return undoLimit === Infinity ? undoLimit : readInteger(undoLimit, 'undoLimit', 0)
}

/**
 * Whether `load`, as a callback, was handed an index, a key or an event in second place. Anything else that is not
 * settings, such as a promise of them, is refused, since ignoring it would skip their checks.
 */
function isCallbackArgument(value: unknown): boolean {
  return typeof value !== 'object' || Object.prototype.toString.call(value).endsWith('Event]')
}

function storeOf<State, Action extends Tagged, Event extends Tagged, Options, View>(
  engine: Engine<State, Action, Event, Options, View, unknown>,
  firstLog: Log<State, Action, Options>,
): Store<State, Action, Event, Options, View> {
  let log = firstLog
  let shown: { readonly state: State; readonly view: View } | undefined

  const getState = (): State => log.state
  const { announce, ...listening } = createNotifier<State, Action, Event>(getState)

  function replace(next: Log<State, Action, Options>): void {
    log = next
    announce([{ state: log.state }])
  }

  function travel(moment: number): boolean {
    if (moment < log.floor || moment > log.history.actions.length) return false
    log.state = log.history.stateAt(moment)
    log.cursor = moment
    announce([{ state: log.state }])
    return true
  }

  /** Plays the actions again as the listeners hear of them, so that a long run of them holds one state at a time. */
  function* retell(from: State, actions: readonly Action[], end: State): Iterable<Change<State, Action, Event>> {
    let state = from
    for (const [index, action] of actions.entries()) {
      const result = playAction(engine, state, action, index)
      state = index < actions.length - 1 ? result.state : end
      yield { state, action, events: result.events }
    }
  }

  const stream = (): StateStream<State> => ({
    subscribe: (observer) => ({ unsubscribe: listening.subscribe((state) => observer.next?.(state)) }),
  })

  const store: Omit<Store<State, Action, Event, Options, View>, symbol> = {
    ...listening,
    getState,
    getView() {
      if (!shown || shown.state !== log.state) shown = { state: log.state, view: engine.view(log.state) }
      return shown.view
    },
    dispatch(untrusted) {
      const result = engine.step(log.state, untrusted)
      if (!result.ok || result.state === log.state) return result
      const action = copyJson(untrusted)
      if (!extendLog(engine, log, action, result.state)) {
        const message = `The limit is ${figure(MAX_ACTIONS)} actions.`
        return {
          ok: false,
          error: { code: 'too-large', message, reason: 'record-full', params: { limit: MAX_ACTIONS } },
        }
      }
      announce([{ state: result.state, action, events: result.events }])
      return result
    },
    undo: () => travel(log.cursor - 1),
    redo: () => travel(log.cursor + 1),
    undoUntil(test) {
      checkFunction(test, 'test')
      let moment = log.cursor - 1
      while (moment >= log.floor && !test(log.history.stateAt(moment))) moment--
      return travel(moment)
    },
    canUndo: () => log.cursor > log.floor,
    canRedo: () => log.cursor < log.history.actions.length,
    reset: (...[options = {} as Options]) => replace(startLog(engine, begin(engine, { options }), log.undoLimit)),
    load(data, settings) {
      replace(loadLog(engine, data, readDemands(isCallbackArgument(settings) ? {} : settings), log.undoLimit))
    },
    catchUp(record, settings) {
      const from = log.state
      const next = loadLog(engine, record, readDemands(settings), log.undoLimit)
      const missing = missingFrom(engine, log, next)
      if (!missing) {
        replace(next)
        return 'loaded'
      }
      if (missing.length > 0) {
        log = next
        announce(retell(from, missing, next.state))
      }
      return 'continued'
    },
    save: () =>
      copyJson({
        game: engine.game,
        version: engine.version,
        ...log.origin,
        actions: log.history.actions.slice(0, log.cursor),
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
 * @throws Whatever `createGame` throws; `invalid-options` for bad settings or no engine.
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
  const [options = {}, settings = {}]: unknown[] = rest
  checkEngine(engine)
  const undoLimit = readUndoLimit(readFields(settings, '', ['undoLimit']))
  return storeOf(engine, startLog(engine, begin(engine, { options }), undoLimit))
}

/**
 * Goes on from untrusted JSON in a new {@link Store}: from a record, with its undo history, or from a bare state. A
 * record is told from a state by its `actions`.
 *
 * @param recordOrState - What `store.save()` or `store.getState()` returned, parsed from JSON. All of it is checked.
 * @param settings - What it must begin from, how long it may be, and how much can be undone.
 * @throws As {@link replay} does; `invalid-state` for a bad bare state.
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
  settings?: LoadSettings<NoInfer<Options>>,
): Store<State, Action, Event, Options, View> {
  checkEngine(engine)
  const demands = readDemands(settings, 'undoLimit')
  return storeOf(engine, loadLog(engine, recordOrState, demands, readUndoLimit(settings ?? {})))
}
