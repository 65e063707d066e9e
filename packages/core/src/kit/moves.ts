import type { StepResult } from '../contract/engine'
import { type ErrorCode, RuleError, refusalOf, withCode } from '../contract/errors'
import { checkKeys, type Fields, readChoice, readObject } from './readers'
import { checkNotOver, checkState, type Rules } from './state'

/**
 * One kind of action: how to check its shape, and its rule. {@link runStep} plays it for a game's `step`, and
 * {@link playMove} for a function such as `sow`. Both check the state, then the action's shape, then that the game is not
 * over, and then the rules.
 *
 * @typeParam Input - The action's fields, once they have been read.
 */
export interface Move<State, Input, Event> {
  /** The `type` of its action. */
  readonly type: string
  /** The keys that its action may have, other than `type`. */
  readonly keys: readonly string[]
  /** Allows it in a finished game, as for a correction. */
  readonly afterEnd?: true
  /** Checks the action's shape, knowing nothing of the state. What a reader refuses here is `invalid-action`. */
  read(fields: Fields<string>): Input
  /**
   * Returns the next state, or the same one if nothing changed, and pushes what happened to `events` if there are any
   * wanted. What a reader refuses here is `illegal-move`.
   */
  play(state: State, input: Input, events?: Event[]): State
  /** Whose move this is, for {@link runPlayerOf}. Without it the move is no one's. */
  playerOf?(state: State, input: Input): number | null
}

/** Gives a reader's refusal the code for where it was thrown. Any other error keeps its own. */
function withStageCode(error: unknown, code: ErrorCode): unknown {
  return error instanceof RuleError && error.code === 'invalid-options' ? withCode(code, error) : error
}

/** A getter or a proxy can throw anything while it is read. */
export function malformed(error: unknown): unknown {
  if (error instanceof RuleError) return withStageCode(error, 'invalid-action')
  return new RuleError('invalid-action', 'An action must be plain JSON.', '', { reason: 'not-json', params: {} })
}

function moveOf<M extends { readonly type: string }>(moves: readonly M[], action: unknown): M {
  try {
    const { type } = readObject(action, '')
    for (const move of moves) if (move.type === type) return move
    return readChoice(
      type,
      'type',
      moves.map((move) => move.type),
    ) as never
  } catch (error) {
    throw malformed(error)
  }
}

function readInput<State, Input, Event>(move: Move<State, Input, Event>, input: unknown): Input {
  try {
    const fields = readObject(input, '')
    if (fields.type !== undefined && fields.type !== move.type) readChoice(fields.type, 'type', [move.type])
    checkKeys(fields, '', move.keys, 'type')
    return move.read(fields)
  } catch (error) {
    throw malformed(error)
  }
}

function play<State, Input, Event>(
  rules: Rules<State>,
  move: Move<State, Input, Event>,
  state: State,
  input: Input,
  events?: Event[],
): State {
  if (!move.afterEnd) checkNotOver(rules, state)
  try {
    return move.play(state, input, events)
  } catch (error) {
    throw withStageCode(error, 'illegal-move')
  }
}

/**
 * The body of a function such as `sow`: plays one move and returns the next state, or throws.
 *
 * @param input - The move's untrusted action, with or without its `type`.
 * @example
 * ```ts
 * import { type Move, playMove, readInteger, type Rules } from '@parlor/core/kit'
 *
 * type Nim = { game: 'nim'; version: 1; sticks: number }
 * const nim: Rules<Nim> = { game: 'nim', version: 1, isOver: ({ sticks }) => sticks === 0 }
 * const taking: Move<Nim, number, never> = {
 *   type: 'take',
 *   keys: ['count'],
 *   read: ({ count }) => readInteger(count, 'count'),
 *   play: (state, count) => ({ ...state, sticks: state.sticks - readInteger(count, 'count', 1, state.sticks) }),
 * }
 *
 * playMove(nim, taking, { game: 'nim', version: 1, sticks: 21 }, { count: 2 }).sticks // => 19
 * ```
 */
export function playMove<State, Input, Event>(
  rules: Rules<State>,
  move: Move<State, Input, Event>,
  state: State,
  input: unknown,
): State {
  checkState(rules, state)
  return play(rules, move, state, readInput(move, input))
}

/**
 * The body of a game's `step`: plays an untrusted action by the move of its `type`, and returns any `RuleError`
 * in place of throwing it. Any other error from `play` is a bug in the rules, and is thrown.
 *
 * @param moves - Every kind of action that the game has.
 * @example
 * ```ts
 * import { type Move, runStep, type Rules } from '@parlor/core/kit'
 *
 * type Lamp = { game: 'lamp'; version: 1; lit: boolean }
 * const lamp: Rules<Lamp> = { game: 'lamp', version: 1, isOver: ({ lit }) => lit }
 * const lighting: Move<Lamp, null, never> = { type: 'light', keys: [], read: () => null, play: (state) => ({ ...state, lit: true }) }
 *
 * const result = runStep(lamp, [lighting], { game: 'lamp', version: 1, lit: false }, { type: 'smash' })
 * result.ok || result.error.code // => 'invalid-action'
 * ```
 */
export function runStep<State, Event>(
  rules: Rules<State>,
  moves: readonly Move<State, unknown, Event>[],
  state: State,
  action: unknown,
): StepResult<State, Event> {
  try {
    checkState(rules, state)
    const move = moveOf(moves, action)
    const events: Event[] = []
    return { ok: true, state: play(rules, move, state, readInput(move, action), events), events }
  } catch (error) {
    return { ok: false, error: refusalOf(error) }
  }
}

/**
 * The body of a game's `playerOf`: asks the move of an untrusted action whose it is. A malformed action is no one's.
 *
 * @throws `invalid-state`, as {@link checkState} does.
 * @example
 * ```ts
 * import { type Move, runPlayerOf, type Rules } from '@parlor/core/kit'
 *
 * type Duel = { game: 'duel'; version: 1; turn: number }
 * const duel: Rules<Duel> = { game: 'duel', version: 1, isOver: () => false }
 * const passing: Move<Duel, null, never> = {
 *   type: 'pass',
 *   keys: [],
 *   read: () => null,
 *   play: (state) => ({ ...state, turn: 1 - state.turn }),
 *   playerOf: ({ turn }) => turn,
 * }
 *
 * runPlayerOf(duel, [passing], { game: 'duel', version: 1, turn: 1 }, { type: 'pass' }) // => 1
 * ```
 */
export function runPlayerOf<State, Event>(
  rules: Rules<State>,
  moves: readonly Move<State, unknown, Event>[],
  state: State,
  action: unknown,
): number | null {
  checkState(rules, state)
  try {
    const move = moveOf(moves, action)
    return move.playerOf?.(state, readInput(move, action)) ?? null
  } catch (error) {
    if (error instanceof RuleError) return null
    throw error
  }
}
