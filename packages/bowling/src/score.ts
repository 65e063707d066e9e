import { checkState } from '@parlor/core/kit'
import { game } from './model/game'
import type { PlayerChoice } from './model/options'
import type { BowlingState } from './model/state'
import { RULES } from './model/variants'
import { chosenPlayer } from './play/choice'
import { type Frame, framesOf } from './rules/frames'
import { bestScoreOf, scoreOf } from './rules/scoring'
import { isGivenUp, ranked, type Standing } from './rules/standings'

/**
 * A player's scratch score so far, with the bonuses earned so far. In five-pin each foul takes 15 off, down to 0.
 *
 * @param choice - `{ player }`, an index from 0. By default it is the first player.
 * @throws `invalid-options` if there is no such player.
 * @example
 * ```ts
 * import { createGame, roll, score } from '@parlor/bowling'
 *
 * score([10, 7, 3, 9].reduce(roll, createGame())) // => 48
 * ```
 */
export function score(state: BowlingState, choice?: PlayerChoice): number {
  checkState(game, state)
  return scoreOf(RULES[state.variant], chosenPlayer(state, choice))
}

/**
 * The best final scratch score that a player can still reach. For one who has withdrawn, it is their score.
 *
 * @param choice - `{ player }`, an index from 0. By default it is the first player.
 * @throws `invalid-options` if there is no such player.
 * @example
 * ```ts
 * import { maxScore, parseSheet } from '@parlor/bowling'
 *
 * maxScore(parseSheet('9-')) // => 279
 * ```
 */
export function maxScore(state: BowlingState, choice?: PlayerChoice): number {
  checkState(game, state)
  return bestScoreOf(RULES[state.variant], chosenPlayer(state, choice))
}

/**
 * A player's ten frames as a score card shows them, bowled or not.
 *
 * @param choice - `{ player }`, an index from 0. By default it is the first player.
 * @throws `invalid-options` if there is no such player.
 * @example
 * ```ts
 * import { createGame, frames, roll } from '@parlor/bowling'
 *
 * const [first, second] = frames([10, 7, 3].reduce(roll, createGame()))
 * first?.total // => 20
 * second?.marks // => ['7', '/']
 * second?.total // => null
 * ```
 */
export function frames(state: BowlingState, choice?: PlayerChoice): Frame[] {
  checkState(game, state)
  return framesOf(RULES[state.variant], chosenPlayer(state, choice))
}

/**
 * The players as they stand now, the highest total with handicap first. Each row has the scratch rank too.
 * Once the game is over, a player who withdrew without finishing ranks after those who finished.
 *
 * @example
 * ```ts
 * import { parseSheet, standings } from '@parlor/bowling'
 *
 * const game = parseSheet('Ann: X 9-\nBo: 72 81', { players: ['Ann', { name: 'Bo', handicap: 20 }] })
 * standings(game).map(({ name, total, scratchRank }) => [name, total, scratchRank]) // => [['Bo', 38, 2], ['Ann', 28, 1]]
 * ```
 */
export function standings(state: BowlingState): Standing[] {
  checkState(game, state)
  const rules = RULES[state.variant]
  return ranked(
    state.players.map((card, player) => ({
      player,
      name: card.name,
      score: scoreOf(rules, card),
      handicap: card.handicap,
    })),
    state.players.map((card) => state.turn === null && isGivenUp(card)),
  )
}
