import { copyJson } from '../contract/json'
import { MAX_ACTIONS } from '../contract/limits'
import type { Beginning } from './record'

/** One game's actions, and the recent states that undo and redo move between. */
export interface History<State, Action, Options> extends Beginning<State, Options> {
  /** Played actions up to `cursor`, undone ones from there on. */
  readonly actions: Action[]
  /** The state after that many actions. Those before `floor` are let go. */
  readonly states: (State | undefined)[]
  cursor: number
  /** How far back undo reaches. */
  floor: number
}

/** A history in which nothing has been played. */
export function startHistory<State, Action, Options>(
  beginning: Beginning<State, Options>,
): History<State, Action, Options> {
  return { ...beginning, actions: [], states: [beginning.first], cursor: 0, floor: 0 }
}

/** Records an action and drops those undone. Returns `false`, having changed nothing, if the record is full. */
export function extendHistory<State, Action, Options>(
  history: History<State, Action, Options>,
  action: Action,
  state: State,
  undoLimit: number,
  merge: ((previous: Action, next: Action) => Action | null) | undefined,
): boolean {
  const { actions, states, cursor } = history
  const own = copyJson(action)
  const merged = cursor > 0 && merge?.(actions[cursor - 1]!, own)
  const length = merged ? cursor : cursor + 1
  if (length > MAX_ACTIONS) return false
  actions[length - 1] = merged || own
  states[length] = state
  if (actions.length > length) {
    actions.length = length
    states.length = length + 1
  }
  history.cursor = length
  if (length - history.floor > undoLimit) states[history.floor++] = undefined
  return true
}
