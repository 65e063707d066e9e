/** A ball on its way in, read for its form. */
import type { ErrorCode } from '@parlor/core'
import {
  checkBoolean,
  checkFields,
  checkInteger,
  checkItems,
  checkList,
  type Fields,
  reject,
} from '@parlor/core/internal'
import type { BallInput } from '../model/actions'

export const BALL_KEYS = ['pins', 'standing', 'foul', 'split'] as const

const MALFORMED = 'invalid-action'

/** `value` as `check` reads it, unless it is left out. */
export function optional<T>(
  check: (code: typeof MALFORMED, value: unknown, path: string) => T,
  value: unknown,
  path: string,
): T | undefined {
  return value === undefined ? value : check(MALFORMED, value, path)
}

/** A list of whole numbers without repeats, ascending. */
export function readPins(code: ErrorCode, value: unknown, path: string, min?: number, max?: number): number[] {
  const pins = checkItems(checkList(code, value, path), path, (pin, at) => checkInteger(code, pin, at, min, max))
  if (new Set(pins).size < pins.length) reject(code, value, path, 'a list that names each pin once')
  return pins.sort((a, b) => a - b)
}

/** Checks the form of a ball's fields. `prefix` leads their paths: `''` or `'balls[0].'`. */
export function readBallFields(fields: Fields<(typeof BALL_KEYS)[number]>, prefix: string): BallInput {
  const ball = {
    pins: optional(checkInteger, fields.pins, `${prefix}pins`),
    standing: optional(readPins, fields.standing, `${prefix}standing`),
    foul: optional(checkBoolean, fields.foul, `${prefix}foul`),
    split: optional(checkBoolean, fields.split, `${prefix}split`),
  }
  if (ball.pins === undefined && !ball.standing && !ball.foul) {
    reject(MALFORMED, ball.pins, `${prefix}pins`, 'a whole number, unless standing or foul is given')
  }
  return ball
}

/** Checks the form of a ball in a list. */
export function readBall(value: unknown, path: string): number | BallInput {
  if (typeof value !== 'object') return checkInteger(MALFORMED, value, path)
  return readBallFields(checkFields(MALFORMED, value, path, BALL_KEYS), `${path}.`)
}
