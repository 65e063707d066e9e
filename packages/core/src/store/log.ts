import type { Playable, Tagged } from '../contract/engine'
import { copyJson, sameJson } from '../contract/json'
import { MAX_ACTIONS } from '../contract/limits'
import { type Beginning, begin, beginOnTerms } from '../record/beginning'
import { createHistory, type History, playAction } from '../record/history'
import { type Demands, openRecord } from '../record/record'

/** The game that a store holds: its history, and the place in it that undo and redo move. */
export interface Log<State, Action, Options> extends Beginning<State, Options> {
  /** Played actions up to `cursor`, and undone ones from there on. */
  readonly history: History<State, Action>
  readonly undoLimit: number
  /** The state at `cursor`. */
  state: State
  cursor: number
  /** How far back undo reaches. */
  floor: number
}

/** Undo stays near the latest state, so it needs few checkpoints a level. */
const WIDTH = 4

/** A log in which nothing has been played. */
export function startLog<State, Action extends Tagged, Options>(
  engine: Playable<State, Action, Options>,
  { first, origin }: Beginning<State, Options>,
  undoLimit: number,
): Log<State, Action, Options> {
  return { first, origin, history: createHistory(engine, first, WIDTH), undoLimit, state: first, cursor: 0, floor: 0 }
}

/** Records an action and drops those undone. Returns `false`, having changed nothing, if the record is full. */
export function extendLog<State, Action extends Tagged, Options>(
  engine: Playable<State, Action, Options>,
  log: Log<State, Action, Options>,
  action: Action,
  state: State,
): boolean {
  const { history, cursor } = log
  const merged = cursor > 0 && engine.merge?.(history.actions[cursor - 1]!, action)
  const moment = merged ? cursor : cursor + 1
  if (moment > MAX_ACTIONS) return false
  history.write(moment, merged || action, state)
  log.state = state
  log.cursor = moment
  if (moment - log.floor > log.undoLimit) log.floor++
  return true
}

/** The log of an untrusted record, or of a bare state, which has no `actions`. */
export function loadLog<State, Action extends Tagged, Options>(
  engine: Playable<State, Action, Options>,
  data: unknown,
  demands: Demands,
  undoLimit: number,
): Log<State, Action, Options> {
  if (!Object.hasOwn(Object(data), 'actions')) {
    const claim = { start: data ?? null }
    return startLog(
      engine,
      demands.terms ? beginOnTerms(engine, claim, demands.terms) : begin(engine, claim),
      undoLimit,
    )
  }
  const { actions, ...beginning } = openRecord(engine, data, demands)
  const log = startLog(engine, beginning, undoLimit)
  for (let index = 0; index < actions.length; index++) {
    const { state } = playAction(engine, log.state, actions[index]!, index)
    if (state !== log.state) extendLog(engine, log, copyJson(actions[index]!), state)
  }
  return log
}

/** The actions that bring `own` up to `other`, or `null` if `other` does not go on from it. */
export function missingFrom<State, Action extends Tagged, Options>(
  engine: Playable<State, Action, Options>,
  own: Log<State, Action, Options>,
  other: Log<State, Action, Options>,
): Action[] | null {
  if (other.cursor < own.cursor || !sameJson(own.first, other.first)) return null
  const [ours, theirs] = [own.history.actions, other.history.actions]
  let shared = 0
  while (shared < own.cursor && sameJson(ours[shared], theirs[shared])) shared++
  if (shared === own.cursor) return theirs.slice(shared)
  // Our last action may since have merged with later ones, as a tick does. Then theirs must absorb it.
  if (shared < own.cursor - 1 || !sameJson(theirs[shared], engine.merge?.(ours[shared]!, theirs[shared]!))) return null
  // It may add nothing to ours, as when both are ticks past the end of the game.
  return theirs.slice(sameJson(own.state, other.history.stateAt(own.cursor)) ? own.cursor : shared)
}
