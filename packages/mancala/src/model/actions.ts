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
