import { checkActionType, checkChoice, checkFields, checkInteger, checkNumber } from '@parlor/core/internal'
import type { Position } from './state'

/** Where and when the player clicked. */
export interface Click extends Position {
  /** The host's time in milliseconds, from any origin. It is floored, and one in the past counts as the latest seen. */
  readonly at?: number | undefined
}

/** The action of `reveal`. */
export interface RevealAction extends Click {
  /** Opens a cell. */
  readonly type: 'reveal'
}

/** The action of `flag`. */
export interface FlagAction extends Click {
  /** Puts a mark on a cell or takes one off. */
  readonly type: 'flag'
}

/** The action of `chord`. */
export interface ChordAction extends Click {
  /** Opens the cells around a number that has its flags. */
  readonly type: 'chord'
}

/** What `step` and a store's `dispatch` take. */
export type MinesweeperAction = RevealAction | FlagAction | ChordAction

const ACTION = 'invalid-action'
const KEYS = ['type', 'row', 'col', 'at'] as const

/** A time is kept within this of 0, so that the difference of any two is exact. */
export const MAX_TIME = 4e15

/** Checks an untrusted click. It may carry its own `type`, so that a verb takes an action too. */
export function readMove(type: MinesweeperAction['type'], click: unknown): MinesweeperAction {
  const fields = checkFields(ACTION, click, '', KEYS)
  if (fields.type !== undefined) checkChoice(ACTION, fields.type, 'type', [type])
  const { at } = fields
  return {
    type,
    row: checkInteger(ACTION, fields.row, 'row'),
    col: checkInteger(ACTION, fields.col, 'col'),
    at: at === undefined ? at : Math.floor(checkNumber(ACTION, at, 'at', -MAX_TIME, MAX_TIME)),
  }
}

/** Checks an untrusted action. */
export function readAction(action: unknown): MinesweeperAction {
  return readMove(checkActionType(action, ['reveal', 'flag', 'chord']), action)
}
