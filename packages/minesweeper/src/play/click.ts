import { checkActionType, checkChoice, checkFields, checkInteger, checkNumber } from '@parlor/core/internal'
import type { MinesweeperAction } from '../model/actions'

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
