import { checkPlaying, type Move, optional, playMove, readInteger } from '@parlor/core/kit'
import type { BallInput, Roll, RollAction } from '../model/actions'
import type { BowlingEvent } from '../model/events'
import { game } from '../model/game'
import { refuseMove } from '../model/refusals'
import type { BowlingState } from '../model/state'
import { FRAMES, RULES } from '../model/variants'
import { announceBall, announceEffects } from '../rules/announce'
import { judgeBall } from '../rules/ball'
import { withBall, withPlayer } from '../rules/card'
import { knock, rackAfter } from '../rules/rack'
import { readBallFields } from './ball'
import { namedPlayer } from './choice'

/** A well-formed roll. */
interface Delivery {
  readonly ball: BallInput
  readonly player: number | undefined
}

function bowl(state: BowlingState, index: number, input: number | BallInput): BowlingState {
  const player = state.players[index]!
  const frame = player.frames.length
  if (frame === FRAMES) refuseMove('card-finished', 'player', { name: player.name })
  if (player.withdrawn) refuseMove('withdrawn', 'player', { name: player.name })
  const rules = RULES[state.variant]
  const rack = rackAfter(rules, frame, player.current)
  const ball = judgeBall(rules, rack, player.current, input, '')
  knock(rules, rack, ball)
  return withPlayer(state, index, withBall(player, ball, rack.done))
}

function bowlerOf(state: BowlingState, { player }: Delivery): number | null {
  return player === undefined ? state.turn : namedPlayer(state, player)
}

export const rolling: Move<BowlingState, Delivery, BowlingEvent> = {
  type: 'roll',
  keys: ['pins', 'standing', 'foul', 'split', 'player'],
  read: (fields) => ({ ball: readBallFields(fields, ''), player: optional(fields.player, 'player', readInteger) }),
  play(state, delivery, events) {
    const index = bowlerOf(state, delivery)!
    const next = bowl(state, index, delivery.ball)
    if (events) {
      announceBall(state, next, index, events)
      announceEffects(state, next, index, events)
    }
    return next
  },
  playerOf: bowlerOf,
}

/**
 * Bowls a ball for the player who is up.
 *
 * @param ball - How many pins fell (their worth in five-pin), or a {@link Roll} with a leave, a foul or a player.
 * @throws `invalid-action` if the ball is malformed; `game-over`; `illegal-move` if it cannot be bowled at these pins,
 * contradicts itself, or names a player who is not there, has finished or has withdrawn.
 * @example
 * ```ts
 * import { createGame, formatSheet, roll } from '@parlor/bowling'
 *
 * const game = [10, { standing: [7, 10] }, 1, { foul: true }, 10].reduce(roll, createGame())
 * formatSheet(game) // => 'X (8)1 F/'
 * ```
 */
export function roll(state: BowlingState, ball: number | Roll | RollAction): BowlingState {
  if (!Number.isInteger(ball)) return playMove(game, rolling, state, typeof ball === 'object' ? ball : { pins: ball })
  checkPlaying(game, state)
  return bowl(state, state.turn!, (ball as number) + 0)
}
