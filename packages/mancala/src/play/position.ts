import { checkLimit, type Fields, readInteger, readList, reject } from '@parlor/core/kit'
import { MAX_PITS_PER_SIDE, MAX_STONES } from '../model/limits'
import type { Player, Position } from '../model/state'
import { countStones } from '../rules/board'

/** Refuses a board that is too wide. */
export function checkWidth(width: number, path: string): void {
  checkLimit(width, MAX_PITS_PER_SIDE, path, 'pits a side')
}

/** Refuses a board that is too full. */
export function checkStones(stones: number, path: string): void {
  checkLimit(stones, MAX_STONES, path, 'stones on the board')
}

/** A fresh position from untrusted fields, whose paths begin with `prefix`. */
export function readPosition(fields: Fields<keyof Position>, prefix: string): Position {
  const path = `${prefix}pits`
  if (Array.isArray(fields.pits)) {
    const { length } = fields.pits
    if (length < 4 || length % 2 !== 0)
      reject(fields.pits, path, 'two equal rows, each with its store', { reason: 'uneven-rows' })
    checkWidth(length / 2 - 1, path)
  }
  const pits = readList(fields.pits, path, 4, 2 * MAX_PITS_PER_SIDE + 2, (stones, at) => readInteger(stones, at, 0))
  checkStones(countStones(pits), path)
  return { pits, turn: readInteger(fields.turn, `${prefix}turn`, 0, 1) as Player }
}
