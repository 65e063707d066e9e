import { readList } from '@parlor/core/kit'
import { MAX_GAMES } from '../model/limits'
import type { BowlingState } from '../model/state'
import { restore } from '../restore'

/** A list of games, each checked, since they usually come out of storage. */
export function readGames(states: unknown): BowlingState[] {
  return readList(states, 'states', 0, MAX_GAMES, restore)
}
