import {
  checkChoice,
  checkFields,
  checkInteger,
  checkItems,
  checkList,
  type Fields,
  reject,
  runRestore,
  sameJson,
} from '@parlor/core/internal'
import { parsePosition } from './formats/position'
import type { MancalaState, OwareState, Player } from './model/state'
import { readPosition, settle, setUp } from './play/create'
import { resign, sow } from './play/sow'
import { countStones, opponentOf, scoresOf } from './rules/board'
import { finish, judge } from './rules/ending'
import { MAX_QUIET_MOVES } from './rules/oware'

const INVALID = 'invalid-state'
const KEYS = ['variant', 'rules', 'players', 'pits', 'turn', 'ply', 'outcome', 'history'] as const

/** More than any game can last: Kalah banks a stone within 24 × 4,800 moves, and Oware within 1,000. */
const MAX_PLY = 1e9

/** The fewest sowings before each end of a game of Oware. */
const EARLIEST = { majority: 0, 'no-move': 0, repetition: 2, 'move-limit': MAX_QUIET_MOVES }

/** Plays from the first position of an untrusted history through the others, to arrive at `now`. */
function replayHistory(now: OwareState, value: unknown): MancalaState {
  const list = checkList(INVALID, value, 'history')
  checkInteger(INVALID, list.length, 'history', 0, Math.min(now.ply, MAX_QUIET_MOVES - 1))
  try {
    const [first, ...rest] = [...checkItems(list, 'history', (text) => parsePosition(text as string)), now]
    let state = settle({ ...now, pits: first.pits, turn: first.turn, ply: now.ply - list.length })
    for (const { pits } of rest) {
      // Without a capture, the pit that was sown is the only one to lose stones.
      const sown = state.pits.findIndex((stones, pit) => stones > pits[pit]!)
      state = sow(state, sown)
    }
    return state
  } catch {
    return reject(INVALID, list, 'history', 'positions that each lead to the next by a legal move')
  }
}

/** A swept Oware board no longer shows why the game ended, so any reason that could be true is believed. */
function finishOware(board: OwareState, claimed: unknown): MancalaState {
  const { pits, ply } = board
  const [south, north] = scoresOf(pits)
  if (south + north !== countStones(pits)) reject(INVALID, pits, 'pits', 'swept in a finished game')
  const possible = (Object.keys(EARLIEST) as (keyof typeof EARLIEST)[]).filter(
    (reason) => ply >= EARLIEST[reason] && (reason !== 'majority' || south !== north),
  )
  return finish(board, pits, judge(pits, checkChoice(INVALID, claimed, 'outcome.reason', possible)))
}

/** The state that the rules make of this board, taking from the data only what the board cannot tell. */
function rebuild(board: MancalaState, { outcome, history }: Fields<'outcome' | 'history'>): MancalaState {
  if (outcome === null) return board.variant === 'oware' ? replayHistory(board, history) : settle(board)
  const { winner, reason } = checkFields(INVALID, outcome, 'outcome', ['winner', 'scores', 'reason'])
  if (reason === 'resignation') {
    return resign(settle(board), opponentOf(checkInteger(INVALID, winner, 'outcome.winner', 0, 1) as Player))
  }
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
  return runRestore(data, 'mancala', KEYS, (fields) => {
    const ply = checkInteger(INVALID, fields.ply, 'ply', 0, MAX_PLY)
    const state = rebuild({ ...setUp(fields, readPosition(fields, '')), ply }, fields)
    for (const key of KEYS) {
      const wanted = (state as OwareState)[key]
      if (!sameJson(wanted, fields[key])) reject(INVALID, fields[key], key, 'complete, and agree with the other fields')
    }
    return state
  })
}
