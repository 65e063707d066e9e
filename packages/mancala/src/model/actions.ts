import { checkActionType, checkFields, checkInteger } from '@parlor/core/internal'
import type { Player } from './state'

/** Lifts the stones from a pit and drops them one by one, counter-clockwise. */
export interface SowAction {
  /** Tells this from other actions. */
  readonly type: 'sow'
  /** An index into `state.pits`, in the row of the player to move. */
  readonly pit: number
  /** If given, the move is refused unless it is this player's turn. */
  readonly player?: Player | undefined
  /** If given, the move is refused unless it equals `state.ply`, which stops a stale or repeated request. */
  readonly ply?: number | undefined
}

/** Gives up the game, on either player's turn. */
export interface ResignAction {
  /** Tells this from other actions. */
  readonly type: 'resign'
  /** Who gives up. */
  readonly player: Player
}

/** What {@link step} and a store accept. */
export type MancalaAction = SowAction | ResignAction

/** An action that is well formed, but whose numbers the rules have yet to judge. */
export type Move =
  | {
      readonly type: 'sow'
      readonly pit: number
      readonly player: number | undefined
      readonly ply: number | undefined
    }
  | { readonly type: 'resign'; readonly player: number }

const MALFORMED = 'invalid-action'
const TYPES = ['sow', 'resign'] as const
const SOW_KEYS = ['type', 'pit', 'player', 'ply'] as const

/** One number of an untrusted action. */
export function readNumber(value: unknown, path: string): number {
  return checkInteger(MALFORMED, value, path)
}

/** Checks the form of an untrusted action. */
export function readAction(action: unknown): Move {
  const type = checkActionType(action, TYPES)
  if (type === 'resign') {
    return { type, player: readNumber(checkFields(MALFORMED, action, '', ['type', 'player']).player, 'player') }
  }
  const { pit, player, ply } = checkFields(MALFORMED, action, '', SOW_KEYS)
  return {
    type,
    pit: readNumber(pit, 'pit'),
    player: player === undefined ? player : readNumber(player, 'player'),
    ply: ply === undefined ? ply : readNumber(ply, 'ply'),
  }
}
