import { checkFields, checkInteger, checkItems, checkLimit, checkList, checkName, reject } from '@parlor/core/internal'
import { MAX_HANDICAP, MAX_PLAYERS } from '../model/limits'
import type { Player } from '../model/state'
import { newPlayer } from '../rules/card'

const CODE = 'invalid-options'

export function readPlayer(value: unknown, path: string): Player {
  if (typeof value !== 'object') return newPlayer(checkName(CODE, value, path))
  const { name, handicap = 0 } = checkFields(CODE, value, path, ['name', 'handicap'])
  return newPlayer(
    checkName(CODE, name, `${path}.name`),
    checkInteger(CODE, handicap, `${path}.handicap`, 0, MAX_HANDICAP),
  )
}

/** From 1 to 64 players, each as `read` returns it. */
export function readPlayers(value: unknown, read: (item: unknown, path: string) => Player): Player[] {
  const list = checkList(CODE, value, 'players')
  checkLimit(list.length, MAX_PLAYERS, 'players', 'players')
  if (list.length === 0) reject(CODE, list, 'players', 'a list of at least one')
  return checkItems(list, 'players', read)
}
