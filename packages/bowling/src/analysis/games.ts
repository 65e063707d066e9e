import { readList } from '@parlor/core/kit'
import { MAX_GAMES } from '../model/limits'
import type { BowlingState } from '../model/state'
import { restore } from '../restore'

/** What `read` makes of each game in a list. Each is checked in full, since they usually come out of storage. */
export function mapGames<T>(states: unknown, read: (state: BowlingState, index: number) => T): T[] {
  return readList(states, 'states', 0, MAX_GAMES, (state, _, index) => read(restore(state), index))
}
