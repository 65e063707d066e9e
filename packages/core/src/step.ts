import { checkChoice, checkFields, checkObject, type Fields } from './check'
import type { Refused, StepResult } from './contract/engine'
import { RuleError, recode } from './contract/errors'

/** A thrown refusal as the plain JSON that `step` returns. Any other error is a bug, and goes on. */
export function toRefused(error: unknown): Refused {
  if (!(error instanceof RuleError)) throw error
  const { code, message, path } = error
  return { ok: false, error: path ? { code, message, path } : { code, message } }
}

/**
 * The body of every game's `step`. `read` turns an untrusted action into a checked move, and `apply` plays it, pushing
 * its events. Either refuses by throwing, so a verb can call the same two functions.
 */
export function runStep<State, Move, Event>(
  state: State,
  action: unknown,
  read: (action: unknown) => Move,
  apply: (state: State, move: Move, events: Event[]) => State,
): StepResult<State, Event> {
  let move: Move
  try {
    move = read(action)
  } catch (error) {
    // A getter or a proxy can throw anything while it is read.
    return toRefused(
      error instanceof RuleError ? error : new RuleError('invalid-action', 'An action must be plain JSON.'),
    )
  }
  try {
    const events: Event[] = []
    return { ok: true, state: apply(state, move, events), events }
  } catch (error) {
    return toRefused(error)
  }
}

/** The `type` of an untrusted action, which decides the keys that it may have. */
export function checkActionType<const Type extends string>(action: unknown, types: readonly Type[]): Type {
  return checkChoice('invalid-action', checkObject('invalid-action', action, '').type, 'type', types)
}

/**
 * The frame of every game's `restore`: checks `game`, `version` and the keys, then lets `read` build a fresh state.
 * Whatever `read` refuses, under any code, is `invalid-state`, so it can reuse the option checks and the rules.
 */
export function runRestore<Key extends string, State>(
  data: unknown,
  game: string,
  keys: readonly Key[],
  read: (fields: Fields<Key>) => State,
): State {
  return recode('invalid-state', () => {
    const header = checkObject('invalid-state', data, '')
    checkChoice('invalid-state', header.game, 'game', [game])
    checkChoice('invalid-state', header.version, 'version', [1])
    return read(checkFields('invalid-state', data, '', ['game', 'version', ...keys]))
  })
}
