import type { Accepted, Engine, Playable, Tagged } from '../contract/engine'
import { RuleError } from '../contract/errors'

/** Plays the action at `index` of a record. */
export function playAction<State, Action extends Tagged, Event extends Tagged, Options>(
  engine: Engine<State, Action, Event, Options, unknown, unknown>,
  state: State,
  action: Action,
  index: number,
): Accepted<State, Event> {
  const result = engine.step(state, action)
  if (result.ok) return result
  throw new RuleError('invalid-record', `Action ${index} is refused: ${result.error.message}`, `actions[${index}]`)
}

/** A game's actions, and the state at any moment. Moment `n` follows `n` actions. */
export interface History<State, Action> {
  readonly actions: readonly Action[]
  readonly stateAt: (moment: number) => State
  /** Makes `action` the last one, which leads to `state` at `moment`. Any later actions are dropped. */
  readonly write: (moment: number, action: Action, state: State) => void
}

/**
 * A history that keeps checkpoints, and plays on from the nearest to reach any other moment.
 *
 * The checkpoints are like the marks on a ruler. A moment's level is the number of times that 2 divides it, and each
 * level keeps the `width` of its moments that were last passed. So they lie close together near the latest reading and
 * ever wider apart away from it. A history of `n` actions holds at most `width × log₂ n` states, and going back one
 * moment at a time costs about `log₂ n` steps each.
 */
export function createHistory<State, Action extends Tagged, Options>(
  engine: Playable<State, Action, Options>,
  first: State,
  width: number,
): History<State, Action> {
  const actions: Action[] = []
  const moments: number[] = []
  const states: State[] = []

  function slotOf(moment: number): number {
    const level = 31 - Math.clz32(moment & -moment)
    return level * width + ((moment >> (level + 1)) % width)
  }

  function keep(moment: number, state: State): void {
    const slot = slotOf(moment)
    moments[slot] = moment
    states[slot] = state
  }

  function stateAt(moment: number): State {
    let reached = moment
    while (reached > 0 && moments[slotOf(reached)] !== reached) reached--
    let state = reached > 0 ? states[slotOf(reached)]! : first
    while (reached < moment) {
      state = playAction(engine, state, actions[reached]!, reached).state
      keep(++reached, state)
    }
    return state
  }

  function write(moment: number, action: Action, state: State): void {
    if (actions.length > moment) {
      actions.length = moment
      moments.forEach((kept, slot) => {
        if (kept > moment) moments[slot] = 0
      })
    }
    actions[moment - 1] = action
    keep(moment, state)
  }

  return { actions, stateAt, write }
}
