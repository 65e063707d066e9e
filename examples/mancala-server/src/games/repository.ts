import type { MancalaState } from '@parlor/mancala'

/** A game as storage hands it back. */
export interface StoredGame {
  /** Goes up by 1 with each write, from 0. */
  readonly version: number
  /** The state as JSON text, or `null` if it is no longer text. It is checked before use. */
  readonly json: string | null
}

/**
 * The port through which games are kept. A write resolves only once it would survive a crash. Any method rejects if the
 * database cannot be used, and works again when it can.
 */
export interface GameRepository {
  /** Stores a new game at version 0. It rejects, and changes nothing, if the id is taken. */
  create(id: string, state: MancalaState): Promise<void>
  /** The game, or `null` if there is none. It shows no write that could be lost, but around a failover it can be behind. */
  find(id: string): Promise<StoredGame | null>
  /** Like `find`, but never behind. On a cluster it costs as much as a write. */
  findLatest(id: string): Promise<StoredGame | null>
  /** Stores the next version, if and only if the game is still at `version`, and says whether it was. */
  replace(id: string, version: number, state: MancalaState): Promise<boolean>
  /** Resolves if the database takes a write, as durably as a move's. */
  ping(): Promise<void>
  /** Lets go of the database. */
  close(): Promise<void>
}
