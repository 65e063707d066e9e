import { type Fields, illegal, readChoice, readFields, readInteger, readList, runRestore } from '@parlor/core/kit'
import { parsePosition } from './formats/position'
import { copyState } from './model/copy'
import { game } from './model/game'
import { MAX_PLY, MAX_QUIET_MOVES } from './model/limits'
import type { MancalaState, OwareState } from './model/state'
import { setUp } from './play/create'
import { readTable } from './play/options'
import { readPosition } from './play/position'
import { resign } from './play/resign'
import { checkAgrees, readLoser } from './play/saved'
import { sow } from './play/sow'
import { countStones, scoresOf } from './rules/board'
import { judge } from './rules/ending'
import { finish, settle } from './rules/turn'

const KEYS = ['variant', 'rules', 'players', 'pits', 'turn', 'ply', 'outcome', 'history'] as const

/** The fewest sowings before each end of a game of Oware. */
const EARLIEST = { majority: 0, 'no-move': 0, repetition: 2, 'move-limit': MAX_QUIET_MOVES }

/** Plays from the first position of an untrusted history through the others, to arrive at `now`. */
function replayHistory(now: OwareState, value: unknown): MancalaState {
  const list = readList(value, 'history', 0, MAX_QUIET_MOVES - 1, (text) => text as string)
  if (list.length > now.ply) illegal('The history has more positions than the game has had moves.', 'history')
  try {
    const [first, ...rest] = [...list.map(parsePosition), now]
    let state = settle({ ...now, pits: first.pits, turn: first.turn, ply: now.ply - list.length })
    for (const { pits } of rest) {
      // Without a capture, the pit that was sown is the only one to lose stones.
      const sown = state.pits.findIndex((stones, pit) => stones > pits[pit]!)
      state = sow(state, sown)
    }
    return state
  } catch {
    return illegal('Each position of the history must lead to the next by a legal move.', 'history')
  }
}

/** A swept Oware board no longer shows why the game ended, so any reason that could be true is believed. */
function finishOware(board: OwareState, claimed: unknown): MancalaState {
  const { pits, ply, rules } = board
  if (claimed === 'majority' && rules.majority === 'keep') return settle(board)
  const [south, north] = scoresOf(pits)
  if (south + north !== countStones(pits)) illegal('The game is over, yet its rows still hold stones.', 'pits')
  const possible = (Object.keys(EARLIEST) as (keyof typeof EARLIEST)[]).filter(
    (reason) => ply >= EARLIEST[reason] && (reason !== 'majority' || (south !== north && rules.majority !== 'play-on')),
  )
  return finish(copyState(board), judge(pits, readChoice(claimed, 'outcome.reason', possible)))
}

/** The state that the rules make of this board, taking from the data only what the board cannot tell. */
function rebuild(board: MancalaState, { outcome, history }: Fields<'outcome' | 'history'>): MancalaState {
  if (outcome === null) return board.variant === 'oware' ? replayHistory(board, history) : settle(board)
  const { winner, reason } = readFields(outcome, 'outcome', ['winner', 'scores', 'reason'])
  if (reason === 'resignation') return resign(settle(board), readLoser(winner))
  return board.variant === 'oware' ? finishOware(board, reason) : settle(board)
}

/**
 * A fresh, checked state from untrusted parsed JSON. The outcome must follow from the board, and an Oware history must
 * replay to it. A game may begin from any position, so this cannot tell whether a board came from the usual start:
 * {@link replay} a record for that.
 *
 * @throws `invalid-state` for a wrong shape, another version, or fields that contradict each other.
 * @example
 * ```ts
 * import { createGame, restore, sow } from '@parlor/mancala'
 *
 * const saved = JSON.stringify(sow(createGame(), 2))
 * restore(JSON.parse(saved)).turn // => 1
 * ```
 */
export function restore(data: unknown): MancalaState {
  return runRestore(game, data, KEYS, (fields) => {
    const ply = readInteger(fields.ply, 'ply', 0, MAX_PLY)
    return checkAgrees(rebuild({ ...setUp(readTable(fields), readPosition(fields, '')), ply }, fields), fields, KEYS)
  })
}
