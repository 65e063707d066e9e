import { viewOf } from '@parlor/core/internal'
import { checkState } from '@parlor/core/kit'
import { multiplierFor } from './model/difficulty'
import { game } from './model/game'
import type { Mole, WhackAMoleOutcome, WhackAMoleState, WhackAMoleStatus } from './model/state'
import { outcomeOf } from './rules/rounds'
import { phaseEnd } from './rules/time'

/** All that is needed to draw a game, and nothing of the moles to come. */
export interface WhackAMoleView {
  /** Where the game stands. */
  readonly status: WhackAMoleStatus
  /** Game time in milliseconds, as of the last action. */
  readonly time: number
  /** The round in play, from 0. During a break and at the end, the one just played. */
  readonly round: number
  /** How many rounds the game has. */
  readonly rounds: number
  /** The score of all rounds. Penalties can take it below 0. */
  readonly score: number
  /** The best score that the moles shown so far allowed. */
  readonly outOf: number
  /** The part of the score that was made in this round. */
  readonly roundScore: number
  /** How many moles are up. Those that have yet to rise are a secret. */
  readonly molesLeft: number
  /** Milliseconds until this round or break is due to end. Before the start, the whole first round. */
  readonly timeLeft: number
  /** The whole length of this round or break, for drawing `timeLeft` as a bar. */
  readonly duration: number
  /** Moles knocked out since the last miss, blunder or escape. */
  readonly streak: number
  /** What the points of a mole that rose now would be multiplied by. */
  readonly multiplier: number
  /** The lives that are left, or `null` in a game without `lives`. */
  readonly livesLeft: number | null
  /** What is in each hole. It is the same array until a hole changes. */
  readonly holes: readonly (Mole | null)[]
  /** The result, or `null` until the game is over. */
  readonly outcome: WhackAMoleOutcome | null
}

/**
 * What a player may see of the game. It takes the same time on any board.
 *
 * @example
 * ```ts
 * import { createGame, tick, view } from '@parlor/whack-a-mole'
 *
 * const { status, round, timeLeft } = view(tick(createGame({ difficulty: 'easy', seed: 1 }), 600))
 * console.log(`${status}: round ${round + 1}, ${timeLeft / 1000} s left`)
 * ```
 */
export function view(state: WhackAMoleState): WhackAMoleView {
  checkState(game, state)
  const { status, time, difficulty, current, streak } = state
  const end = phaseEnd(state)
  return {
    status,
    time,
    round: state.past.length,
    rounds: difficulty.rounds,
    score: state.score,
    outOf: state.outOf,
    roundScore: current.score,
    molesLeft: state.up,
    timeLeft: end - time,
    duration: end - (status === 'break' ? current.until : current.from),
    streak,
    multiplier: multiplierFor(difficulty, streak),
    livesLeft: state.livesLeft ?? null,
    holes: state.holes,
    outcome: outcomeOf(state),
  }
}

/** A view as it is, or else the view of a state. */
export function asView(stateOrView: WhackAMoleState | WhackAMoleView): WhackAMoleView {
  return viewOf(stateOrView, view, ['status', 'molesLeft', 'holes'])
}
