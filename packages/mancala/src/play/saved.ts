/** What both engines' `restore` asks of a saved state. */
import { sameJson } from '@parlor/core/internal'
import { type Fields, illegal, readInteger } from '@parlor/core/kit'
import type { Player } from '../model/state'
import { opponentOf } from '../rules/board'

/** Who resigned, from the winner that an outcome claims. */
export function readLoser(winner: unknown): Player {
  return opponentOf(readInteger(winner, 'outcome.winner', 0, 1) as Player)
}

/** The state that the rules rebuilt, provided that the saved fields say the same. */
export function checkAgrees<State extends object>(state: State, saved: Fields<string>, keys: readonly string[]): State {
  for (const key of keys) {
    if (sameJson((state as Fields<string>)[key], saved[key])) continue
    illegal(`The saved game's "${key}" is incomplete, or disagrees with the rest of it.`, key)
  }
  return state
}
