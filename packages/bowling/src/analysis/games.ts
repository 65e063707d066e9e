import { checkItems, checkList } from '@parlor/core/internal'
import type { BowlingState } from '../model/state'
import { restore } from '../restore'

/** A list of games, each checked, since they usually come out of storage. */
export function readGames(states: unknown): BowlingState[] {
  return checkItems(checkList('invalid-options', states, 'states'), 'states', restore)
}
