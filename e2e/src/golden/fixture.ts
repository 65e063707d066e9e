import * as bowling from '@parlor/bowling'
import { type AnyEngine, type GameRecord, type Tagged, withClocks } from '@parlor/core'
import * as mancala from '@parlor/mancala'
import * as togyzkumalak from '@parlor/mancala/togyzkumalak'
import * as minesweeper from '@parlor/minesweeper'
import * as whackAMole from '@parlor/whack-a-mole'

const timed = [withClocks(mancala.engine), withClocks(togyzkumalak.engine)]

/** The built engines, by their `game`. */
export const engines: Readonly<Record<string, AnyEngine>> = Object.fromEntries(
  [...[bowling, minesweeper, whackAMole, mancala, togyzkumalak].map(({ engine }) => engine), ...timed].map((engine) => [
    engine.game,
    engine,
  ]),
)

/** A moment in a stored game. */
export interface Checkpoint {
  /** How many of the record's actions lead here. */
  readonly after: number
  readonly state: unknown
  readonly view: unknown
  /** Those of the last of these actions. */
  readonly events: readonly Tagged[]
}

/** A whole game as a released version stored it. */
export interface Fixture {
  readonly name: string
  readonly record: GameRecord<unknown, Tagged, unknown>
  readonly checkpoints: readonly Checkpoint[]
}
