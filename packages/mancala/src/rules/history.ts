import type { Player } from '../model/state'
import { type Pits, scoresOf, storeOf } from './board'

/** A position as Oware's history holds it, which is also its notation. */
export function positionText(pits: Pits, turn: Player): string {
  const store = storeOf(pits, 0)
  return [...pits.slice(0, store), ...pits.slice(store + 1, -1), ...scoresOf(pits), 'SN'[turn]].join('-')
}
