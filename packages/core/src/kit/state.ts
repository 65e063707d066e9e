import { RuleError, recode } from '../contract/errors'
import { describe } from '../contract/words'
import { type Fields, readChoice, readFields, readObject } from './readers'

/** What the kit needs to know of a game. */
export interface Rules<State> {
  /** The name that the game's states and records carry. */
  readonly game: string
  /** The version of their format. */
  readonly version: number
  /** Whether the game has ended. It is given only states that have passed {@link checkState}. */
  readonly isOver: (state: State) => boolean
}

type Header = Fields<'game' | 'version' | 'actions'>

function refuseState({ game, version }: Rules<never>, state: unknown): never {
  const other = Object(state) as Header
  let got = describe(state)
  if (other.actions) got = 'a record, which replay turns into one'
  else if (other.game === game) got = `version ${describe(other.version)} of it, not ${version}`
  else if (typeof other.game === 'string') got = `one of ${describe(other.game)}`
  else if (got === 'an object') got = 'another object, such as a view'
  throw new RuleError('invalid-state', `This needs the state of a game of ${game}; got ${got}.`)
}

/**
 * Refuses what is plainly not this game's state, such as nothing, a view or another game's, with `invalid-state`. It looks
 * only at `game` and `version`, so it suits the first line of any function that takes a state. `restore` checks it all. A
 * state begins with `game` and `version`, and has no key `actions`, which marks a record.
 *
 * @example
 * ```ts
 * import { checkState, type Rules } from '@parlor/core/kit'
 *
 * const nim: Rules<{ sticks: number }> = { game: 'nim', version: 1, isOver: ({ sticks }) => sticks === 0 }
 * const state = { game: 'nim', version: 1, sticks: 21 }
 * checkState(nim, state)
 * ```
 */
export function checkState<State>(rules: Rules<State>, state: State): void {
  const header = state as Header | null | undefined
  if (header?.game !== rules.game || header.version !== rules.version || header.actions) refuseState(rules, state)
}

/** The refusal of a move, or of a search for one, in a finished game. */
export function gameOver(): RuleError {
  return new RuleError('game-over', 'The game is over.', '', { reason: 'game-over', params: {} })
}

/** Refuses a finished game. */
export function checkNotOver<State>(rules: Rules<State>, state: State): void {
  if (rules.isOver(state)) throw gameOver()
}

/**
 * {@link checkState}, and then `game-over` for a finished game. It is for a move so quick that {@link playMove} would
 * slow it. Given a plain whole number, `sow` calls this and then its rule.
 *
 * @example
 * ```ts
 * import { checkPlaying, type Rules } from '@parlor/core/kit'
 *
 * const nim: Rules<{ sticks: number }> = { game: 'nim', version: 1, isOver: ({ sticks }) => sticks === 0 }
 * const state = { game: 'nim', version: 1, sticks: 21 }
 * checkPlaying(nim, state)
 * ```
 */
export function checkPlaying<State>(rules: Rules<State>, state: State): void {
  checkState(rules, state)
  checkNotOver(rules, state)
}

/** Reads the `game` and `version` of a stored state or record. */
export function checkHeader(rules: Omit<Rules<never>, 'isOver'>, { game, version }: Header): void {
  readChoice(game, 'game', [rules.game])
  if (Number.isInteger(version) && (version as number) > rules.version) {
    const message = `This game was saved by a newer release, in format ${version}; this one reads format ${rules.version}.`
    throw new RuleError('invalid-options', message, 'version')
  }
  readChoice(version, 'version', [rules.version])
}

/**
 * The body of a game's `restore`. It checks `game`, `version` and the keys, and then `rebuild` makes a fresh state from
 * the fields. Whatever that refuses is `invalid-state`, so it can use the game's option readers and its rules.
 *
 * @param data - Untrusted parsed JSON.
 * @param keys - The state's keys, other than `game` and `version`.
 * @param rebuild - Reads each field, and returns a state that shares nothing with them.
 * @example
 * ```ts
 * import { readInteger, runRestore } from '@parlor/core/kit'
 *
 * const nim = { game: 'nim', version: 1, isOver: ({ sticks }: { sticks: number }) => sticks === 0 }
 * const restore = (data: unknown) =>
 *   runRestore(nim, data, ['sticks'], ({ sticks }) => ({ game: 'nim', version: 1, sticks: readInteger(sticks, 'sticks', 0, 21) }))
 *
 * restore(JSON.parse('{"game":"nim","version":1,"sticks":4}')).sticks // => 4
 * ```
 */
export function runRestore<State, Key extends string>(
  rules: Rules<State>,
  data: unknown,
  keys: readonly Key[],
  rebuild: (fields: Fields<Key>) => State,
): State {
  return recode('invalid-state', () => {
    checkHeader(rules, readObject(data, ''))
    return rebuild(readFields(data, '', ['game', 'version', ...keys]))
  })
}
