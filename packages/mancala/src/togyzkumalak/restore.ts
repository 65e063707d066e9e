import { illegal, readFields, readInteger, runRestore } from '@parlor/core/kit'
import type { Draft } from '../model/copy'
import { MAX_PLY, MAX_QUIET_MOVES } from '../model/limits'
import { checkAgrees, readLoser } from '../play/saved'
import { countStones } from '../rules/board'
import { judge } from '../rules/ending'
import { game } from './model/game'
import type { TogyzkumalakState } from './model/state'
import { setUp } from './play/create'
import { readBoard, readTable } from './play/options'
import { resign } from './play/resign'
import { countBanked } from './rules/togyzkumalak'
import { finish, settle } from './rules/turn'

const KEYS = ['variant', 'players', 'pits', 'tuzdyks', 'turn', 'ply', 'quiet', 'outcome'] as const

/** The state that the rules make of this board, taking from the data only what the board cannot tell. */
function rebuild(board: Draft<TogyzkumalakState>, outcome: unknown): TogyzkumalakState {
  if (outcome === null) return settle(board)
  const { winner, reason } = readFields(outcome, 'outcome', ['winner', 'scores', 'reason'])
  if (reason === 'resignation') return resign(settle(board), readLoser(winner))
  if (reason !== 'move-limit') return settle(board)
  // Once swept, the board looks like one with no move.
  const isPossible = board.quiet === MAX_QUIET_MOVES && countBanked(board.pits) === countStones(board.pits)
  return isPossible
    ? finish(board, judge(board.pits, reason))
    : illegal('The game has not reached the limit of moves.', 'outcome')
}

/**
 * A fresh, checked state from untrusted parsed JSON. The tuzdyks must be ones that the rules allow, and the outcome must
 * follow from the board. A game may begin from any position, so this cannot tell whether a board came from the usual
 * start: {@link replay} a record for that.
 *
 * @throws `invalid-state` for a wrong shape, another version, or fields that contradict each other.
 * @example
 * ```ts
 * import { createGame, restore, sow } from '@parlor/mancala/togyzkumalak'
 *
 * const saved = JSON.stringify(sow(createGame(), 6))
 * restore(JSON.parse(saved)).turn // => 1
 * ```
 */
export function restore(data: unknown): TogyzkumalakState {
  return runRestore(game, data, KEYS, (fields) => {
    const table = readTable(fields)
    const board = setUp(table, readBoard(fields, '', table.variant))
    board.ply = readInteger(fields.ply, 'ply', 0, MAX_PLY)
    board.quiet = readInteger(fields.quiet, 'quiet', 0, Math.min(board.ply, MAX_QUIET_MOVES))
    return checkAgrees(rebuild(board, fields.outcome), fields, KEYS)
  })
}
