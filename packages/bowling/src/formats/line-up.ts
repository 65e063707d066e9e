/** Gives the games on a sheet to the players of the options. */

import { describe } from '@parlor/core/internal'
import type { Player } from '../model/state'
import type { Entry } from './marks/entry'
import { refuseText } from './marks/misreading'
import { nameKey, plainName } from './vocabulary'

/**
 * The entry of each player, if any. Entries go to the players of their name, as written or else in another letter case;
 * then the unnamed ones go to the remaining players in order.
 */
export function assignEntries(entries: readonly Entry[], players: readonly Player[]): (Entry | undefined)[] {
  const assigned: (Entry | undefined)[] = players.map(() => undefined)
  const names = players.map(({ name }) => plainName(name))
  const claim = (entry: Entry, fits: (name: string) => boolean): boolean => {
    const index = names.findIndex((name, at) => !assigned[at] && fits(name))
    if (index >= 0) assigned[index] = entry
    return index >= 0
  }
  const [stray] = entries
    .filter((entry) => !(entry.name && claim(entry, (name) => name === plainName(entry.name))))
    .filter((entry) => !(entry.name && claim(entry, (name) => nameKey(name) === nameKey(entry.name))))
    .filter((entry) => entry.name || !claim(entry, () => true))
  if (stray) {
    const whose = stray.name ? `called ${describe(stray.name)} ` : ''
    refuseText(`Line ${stray.line}: the options have no player ${whose}left for it.`)
  }
  return assigned
}
