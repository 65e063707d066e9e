import { RuleError } from '@parlor/core'
import { checkFields, checkInteger, type Fields } from '@parlor/core/internal'
import type { BallInput, Roll } from '../model/actions'
import type { BowlingState } from '../model/state'
import { FRAMES, RULES } from '../model/variants'
import { judgeBall } from '../rules/ball'
import { withBall, withPlayer } from '../rules/card'
import { knock, rackAfter } from '../rules/rack'
import { BALL_KEYS, optional, readBallFields } from './ball'
import { namedPlayer } from './choice'

export const ROLL_KEYS = /* @__PURE__ */ (BALL_KEYS as readonly (keyof Roll)[]).concat('player')

/** A well-formed roll. */
export interface RollMove {
  readonly ball: BallInput
  readonly player: number | undefined
}

export function readRoll(fields: Fields<keyof Roll>): RollMove {
  return { ball: readBallFields(fields, ''), player: optional(checkInteger, fields.player, 'player') }
}

export function applyRoll(state: BowlingState, input: number | BallInput, named?: number): BowlingState {
  if (state.turn === null) throw new RuleError('game-over', 'The game is over; only a correction can change it.')
  const index = named === undefined ? state.turn : namedPlayer(state, named)
  const player = state.players[index]!
  const frame = player.frames.length
  if (frame === FRAMES) throw new RuleError('illegal-move', `${player.name} has bowled all ten frames.`, 'player')
  const rules = RULES[state.variant]
  const rack = rackAfter(rules, frame, player.current)
  const ball = judgeBall(rules, rack, player.current, input, '')
  knock(rules, rack, ball)
  return withPlayer(state, index, withBall(player, ball, rack.done))
}

/**
 * Bowls a ball for the player who is up.
 *
 * @param ball - How many pins fell (their worth in five-pin), or a {@link Roll} with a leave, a foul or a player.
 * @throws `invalid-action` if the ball is malformed; `game-over`; `illegal-move` if it cannot be bowled at these pins,
 * contradicts itself, or names a player who is not there or has finished.
 * @example
 * ```ts
 * import { createGame, formatSheet, roll } from '@parlor/bowling'
 *
 * const game = [10, { standing: [7, 10] }, 1, { foul: true }, 10].reduce(roll, createGame())
 * formatSheet(game) // => 'X (8)1 F/'
 * ```
 */
export function roll(state: BowlingState, ball: number | Roll): BowlingState {
  if (typeof ball !== 'object') return applyRoll(state, checkInteger('invalid-action', ball, 'pins'))
  const move = readRoll(checkFields('invalid-action', ball, '', ROLL_KEYS))
  return applyRoll(state, move.ball, move.player)
}
