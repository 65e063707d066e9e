import { RuleError } from '@parlor/core'
import { reject } from '@parlor/core/internal'
import { type Move, readNumber } from '../model/actions'
import type { MancalaEvent } from '../model/events'
import type { MancalaState, Player } from '../model/state'
import { filledPits, isInRow, opponentOf, scoresOf } from '../rules/board'
import { finish } from '../rules/ending'
import { sowKalah } from '../rules/kalah'
import { objectionTo, owarePits, sowOware } from '../rules/oware'

const ILLEGAL = 'illegal-move'

/**
 * The pits that may be sown, ascending, as indexes into `state.pits`. Empty exactly when the game is over.
 *
 * @example
 * ```ts
 * import { createGame, legalPits, sow } from '@parlor/mancala'
 *
 * legalPits(sow(createGame(), 5)) // => [7, 8, 9, 10, 11, 12]
 * ```
 */
export function legalPits(state: MancalaState): number[] {
  if (state.outcome !== null) return []
  return state.variant === 'kalah' ? filledPits(state.pits, state.turn) : owarePits(state)
}

/** Refuses a finished game. */
export function checkPlaying(state: MancalaState): void {
  if (state.outcome !== null) throw new RuleError('game-over', 'The game is over; there is no move to make.')
}

function refusePit(state: MancalaState, pit: number, fault: string): never {
  const message = `Pit ${pit} ${fault}; ${state.players[state.turn]} may sow ${legalPits(state).join(', ')}.`
  throw new RuleError(ILLEGAL, message, 'pit')
}

function applySow(state: MancalaState, pit: number, events?: MancalaEvent[]): MancalaState {
  if (!isInRow(state.pits, state.turn, pit)) refusePit(state, pit, 'is not in the row of the player to move')
  if (state.pits[pit] === 0) refusePit(state, pit, 'is empty')
  if (state.variant === 'kalah') return sowKalah(state, pit, events)
  const objection = objectionTo(state, pit)
  return objection === undefined ? sowOware(state, pit, events) : refusePit(state, pit, objection)
}

function applyResign(state: MancalaState, player: number, events?: MancalaEvent[]): MancalaState {
  if (player !== 0 && player !== 1) reject(ILLEGAL, player, 'player', '0 or 1')
  const { pits } = state
  return finish(state, pits, { winner: opponentOf(player), scores: scoresOf(pits), reason: 'resignation' }, events)
}

/** Plays a well-formed action, or throws why the rules forbid it. */
export function applyMove(state: MancalaState, move: Move, events?: MancalaEvent[]): MancalaState {
  checkPlaying(state)
  if (move.type === 'resign') return applyResign(state, move.player, events)
  const { pit, player = state.turn, ply = state.ply } = move
  if (ply !== state.ply) reject(ILLEGAL, ply, 'ply', `${state.ply}, the number of sowings so far`)
  if (player !== state.turn) reject(ILLEGAL, player, 'player', `${state.turn}, whose turn it is`)
  return applySow(state, pit, events)
}

/**
 * Sows a pit for the player to move, with all that follows: a capture, an extra turn, the end of the game.
 *
 * @param pit - An index into `state.pits`: 0–5 for player 0 and 7–12 for player 1 on the usual board.
 * @throws `invalid-action` unless `pit` is a whole number; `game-over`; `illegal-move` unless it is one of
 * {@link legalPits}.
 * @example
 * ```ts
 * import { createGame, sow } from '@parlor/mancala'
 *
 * const game = [5, 12].reduce(sow, createGame())
 * game.pits // => [7, 7, 7, 7, 7, 0, 1, 7, 7, 7, 7, 7, 0, 1]
 * ```
 */
export function sow(state: MancalaState, pit: number): MancalaState {
  const checked = readNumber(pit, 'pit')
  checkPlaying(state)
  return applySow(state, checked)
}

/**
 * Gives up the game, on either player's turn. The other player wins, and the board stays as it is.
 *
 * @throws `invalid-action` unless `player` is a whole number; `game-over`; `illegal-move` unless it is 0 or 1.
 * @example
 * ```ts
 * import { createGame, outcome, resign } from '@parlor/mancala'
 *
 * outcome(resign(createGame(), 0)) // => { winner: 1, scores: [0, 0], reason: 'resignation' }
 * ```
 */
export function resign(state: MancalaState, player: Player): MancalaState {
  return applyMove(state, { type: 'resign', player: readNumber(player, 'player') })
}
