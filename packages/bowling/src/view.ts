import { viewOf } from '@parlor/core/internal'
import { checkState } from '@parlor/core/kit'
import { game } from './model/game'
import type { BowlingOutcome, BowlingState, Player, Turn } from './model/state'
import { boxesIn, FRAMES, type Pin, RULES, type Rules, type Variant } from './model/variants'
import { type Frame, framesOf } from './rules/frames'
import type { NextBall } from './rules/leaves'
import { bestScoreOf, scoreOf, tally } from './rules/scoring'
import { outcomeOf } from './rules/standings'
import { nextBallOf, turnOf } from './rules/turn'

/** A player's line on the score card. */
export interface PlayerView {
  /** As given, or `Player 1`, `Player 2`… by default. */
  readonly name: string
  /** All ten, bowled or not. */
  readonly frames: readonly Frame[]
  /** The scratch score so far, less `penalty`. */
  readonly score: number
  /** What five-pin fouls have cost, at 15 each. The frames' totals do not include it. */
  readonly penalty: number
  /** What is added to the score. */
  readonly handicap: number
  /** The score so far with handicap. */
  readonly total: number
  /** The best final scratch score still possible. */
  readonly maxScore: number
  /** What their next ball faces and which counts are legal, whether or not they are up. `null` once they are done. */
  readonly next: NextBall | null
  /** The bowlers of a Baker team, who take the frames in turn. Absent for anyone else. */
  readonly lineup?: readonly string[]
  /** Present while the player has withdrawn. */
  readonly withdrawn?: true
}

/** All that is needed to draw a score card and a pin deck. */
export interface BowlingView {
  /** `'over'` once everyone has finished the tenth or withdrawn. */
  readonly status: 'playing' | 'over'
  /** Which rules apply. */
  readonly variant: Variant
  /** The variant's pins, in the order of their numbers. */
  readonly pins: readonly Pin[]
  /** For each of the ten frames, the most balls that it can hold. */
  readonly boxes: readonly number[]
  /** In bowling order. */
  readonly players: readonly PlayerView[]
  /** Who is up, or `null` when the game is over. */
  readonly turn: Turn | null
  /** The result, or `null` until the game is over. */
  readonly outcome: BowlingOutcome | null
}

function viewPlayer(rules: Rules, player: Player): PlayerView {
  const { name, handicap, lineup, withdrawn } = player
  const score = scoreOf(rules, player)
  return {
    name,
    frames: framesOf(rules, player),
    score,
    penalty: tally(rules, player).penalty,
    handicap,
    total: score + handicap,
    maxScore: bestScoreOf(rules, player),
    next: nextBallOf(rules, player),
    ...(lineup && { lineup }),
    ...(withdrawn && { withdrawn }),
  }
}

/**
 * The game as plain JSON for a screen: every card, the pins, and the legal counts. Bowling hides nothing.
 *
 * @example
 * ```ts
 * import { parseSheet, view } from '@parlor/bowling'
 *
 * const [ann] = view(parseSheet('Ann: X (8)')).players
 * ann?.frames[1]?.balls[0]?.split // => true
 * ann?.next?.counts // => [0, 1, 2]
 * ann?.maxScore // => 280
 * ```
 */
export function view(state: BowlingState): BowlingView {
  checkState(game, state)
  const rules = RULES[state.variant]
  return {
    status: state.turn === null ? 'over' : 'playing',
    variant: state.variant,
    pins: rules.values.map((value, at) => ({ pin: at + 1, value, row: rules.rows[at]!, column: rules.columns[at]! })),
    boxes: Array.from({ length: FRAMES }, (_, frame) => boxesIn(rules, frame)),
    players: state.players.map((player) => viewPlayer(rules, player)),
    turn: turnOf(state),
    outcome: outcomeOf(state),
  }
}

/** A view as it is, or else the view of a state. */
export function asView(stateOrView: BowlingState | BowlingView): BowlingView {
  return viewOf(stateOrView, view, ['players', 'boxes', 'turn'])
}
