import { describeNext, type NextBall } from './leaves'
import { rackAfter } from './rack'
import type { BowlingState, Player } from './state'
import { FRAMES, RULES, type Rules } from './variants'

/** Who is up, and at what. */
export interface Turn {
  /** The bowler's index. */
  readonly player: number
  /** From 0 to 9. */
  readonly frame: number
  /** The index in the frame of the ball to come. */
  readonly ball: number
  /** How many pins are standing, or their worth in five-pin. */
  readonly pinsLeft: number
  /** Their numbers, ascending, or `null` where a bare count left them unknown. */
  readonly standing: readonly number[] | null
}

/** What a player's next ball faces, whether or not they are up; `null` if they have finished. */
export function nextBallOf(rules: Rules, { frames, current }: Player): NextBall | null {
  return frames.length < FRAMES ? describeNext(rules, rackAfter(rules, frames.length, current), current) : null
}

/**
 * Who is up: the first player in the earliest unfinished frame. `null` when the game is over.
 *
 * @example
 * ```ts
 * import { createGame, roll, turn } from '@parlor/bowling'
 *
 * const game = roll(createGame(), { standing: [7, 10] })
 * turn(game) // => { player: 0, frame: 0, ball: 1, pinsLeft: 2, standing: [7, 10] }
 * ```
 */
export function turn(state: BowlingState): Turn | null {
  if (state.turn === null) return null
  const { frame, ball, pinsLeft, standing } = nextBallOf(RULES[state.variant], state.players[state.turn]!)!
  return { player: state.turn, frame, ball, pinsLeft, standing }
}

/**
 * Whether every player has finished the tenth. A correction can still change the game, and even reopen it.
 *
 * @example
 * ```ts
 * import { isOver, parseSheet } from '@parlor/bowling'
 *
 * isOver(parseSheet('X X X X X X X X X XX')) // => false
 * isOver(parseSheet('X X X X X X X X X XXX')) // => true
 * ```
 */
export function isOver(state: BowlingState): boolean {
  return state.turn === null
}
