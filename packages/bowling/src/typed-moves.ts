import { type ParseActionsOptions, RuleError } from '@parlor/core'
import { checkAction, type Grammar, parseTyped } from '@parlor/core/internal'
import { checkState } from '@parlor/core/kit'
import { engine } from './engine'
import type { BallInput, BowlingAction, RollAction } from './model/actions'
import type { BowlingEvent } from './model/events'
import { game } from './model/game'
import { refuseMove } from './model/refusals'
import type { BowlingState } from './model/state'
import { isWeighted, RULES } from './model/variants'
import { isDone } from './rules/card'
import { type Rack, rackAfter } from './rules/rack'

/** What a player's next ball faces. */
function rackOf(state: BowlingState, player: number): Rack {
  const { frames, current } = state.players[player]!
  return rackAfter(RULES[state.variant], frames.length, current)
}

function ballOf(mark: string, state: BowlingState, player: number): BallInput {
  if (/[x×]/.test(mark)) return { pins: RULES[state.variant].rack }
  if (mark === '/') {
    const { frame, shot, left } = rackOf(state, player)
    if (shot === 0 && !isDone(state.players[player]!))
      refuseMove('spare-on-first-ball', 'pins', { frameNumber: frame + 1 })
    return { pins: left }
  }
  const pins = Number(mark.replace(/\D/g, ''))
  return mark[0] === 'f' ? { pins, foul: true } : /[s(]/.test(mark) ? { pins, split: true } : { pins }
}

function read([mark]: RegExpExecArray, state: BowlingState, player: number | undefined): RollAction {
  return { type: 'roll', ...ballOf(mark, state, player ?? state.turn!), ...(player !== undefined && { player }) }
}

/** Marks may run together, so `10` is ten only as a word of its own: `710` could be two balls or three. */
const MARKS: Grammar<BowlingState, BowlingAction> = {
  engine,
  move: /(?<![^\s,;])10(?![^\s,;])|(?!10)\d|[-‐–—−x×/f]|s\d|\(\d\)|(?<![a-z])g(?![a-z])/y,
  help: 'Type a count or a mark for each ball, such as 7, X, / or F. Write 10 apart from other balls.',
  read,
}

/** Five-pin's counts have up to two digits, and its fouls have pins. */
const WEIGHTED_MARKS: Grammar<BowlingState, BowlingAction> = {
  engine,
  move: /f?\d\d?(?!\d)|\(\d\d?\)|[-‐–—−x×/]|f(?!\d)|(?<![a-z])g(?![a-z])/y,
  help: 'Type a count or a mark for each ball, with spaces between them, such as 13, X, / or F5.',
  read,
}

/**
 * Reads the balls that a player typed: counts such as `7` and `10`, or the marks `X`, `/`, `-`, `F` and `(8)` for a
 * split. Marks may run together, so `72` is two balls, except in five-pin.
 *
 * @param options - Give `player` to put every ball on that player's card. By default, each is for whoever is up by then.
 * @returns Actions that are legal in that order.
 * @throws `invalid-notation` for text that is no move; what {@link step} would refuse for a move against the rules;
 * `too-large` past 1,000 characters.
 * @example
 * ```ts
 * import { createGame, parseActions, roll, score } from '@parlor/bowling'
 *
 * const start = createGame()
 * score(parseActions(start, 'X 7/ 9').reduce(roll, start)) // => 48
 * ```
 */
export function parseActions(state: BowlingState, text: string, options: ParseActionsOptions = {}): RollAction[] {
  checkState(game, state)
  return parseTyped(isWeighted(RULES[state.variant]) ? WEIGHTED_MARKS : MARKS, state, text, options) as RollAction[]
}

/**
 * A ball as its bowler would type it for {@link parseActions}. The numbers of the standing pins are left out.
 *
 * @throws What {@link step} would refuse; `invalid-notation` for an action that is not a `roll`.
 * @example
 * ```ts
 * import { createGame, formatAction, roll } from '@parlor/bowling'
 *
 * formatAction(roll(createGame(), 7), { type: 'roll', pins: 3 }) // => '/'
 * ```
 */
export function formatAction(state: BowlingState, action: BowlingAction): string {
  const [ball] = checkAction(engine, state, action).events as readonly BowlingEvent[]
  if (ball?.type !== 'roll') throw new RuleError('invalid-notation', 'Only a roll can be typed.', 'type')
  const { player, pins, foul, split } = ball
  const { shot, left } = rackOf(state, player)
  if (foul) return isWeighted(RULES[state.variant]) && pins > 0 ? `F${pins}` : 'F'
  if (pins === left && shot < 2) return shot === 0 ? 'X' : '/'
  return split ? `(${pins})` : String(pins)
}
