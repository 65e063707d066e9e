/** A ball on its way in, checked for its shape. */
import { type Fields, optional, readBoolean, readFields, readInteger, readList, reject } from '@parlor/core/kit'
import type { BallInput } from '../model/actions'
import { MAX_LISTED } from '../model/limits'

const BALL_KEYS = ['pins', 'standing', 'foul', 'split'] as const

/** A list of whole numbers without repeats, ascending. */
export function readPins(value: unknown, path: string, min?: number, max?: number): number[] {
  const pins = readList(value, path, 0, MAX_LISTED, (pin, at) => readInteger(pin, at, min, max))
  if (new Set(pins).size < pins.length)
    reject(value, path, 'a list that names each pin once', { reason: 'repeated-pin' })
  return pins.sort((a, b) => a - b)
}

/** Checks the form of a ball's fields. `prefix` leads their paths: `''` or `'balls[0].'`. */
export function readBallFields(fields: Fields<(typeof BALL_KEYS)[number]>, prefix: string): BallInput {
  const ball = {
    pins: optional(fields.pins, `${prefix}pins`, readInteger),
    standing: optional(fields.standing, `${prefix}standing`, readPins),
    foul: optional(fields.foul, `${prefix}foul`, readBoolean),
    split: optional(fields.split, `${prefix}split`, readBoolean),
  }
  if (ball.pins === undefined && !ball.standing && !ball.foul) {
    reject(ball.pins, `${prefix}pins`, 'a whole number, unless standing or foul is given', { reason: 'empty-ball' })
  }
  return ball
}

function readBall(value: unknown, path: string): number | BallInput {
  if (typeof value !== 'object') return readInteger(value, path)
  return readBallFields(readFields(value, path, BALL_KEYS), `${path}.`)
}

/** Checks the form of a frame's balls. */
export function readBalls(value: unknown, path: string): (number | BallInput)[] {
  return readList(value, path, 0, MAX_LISTED, readBall)
}
