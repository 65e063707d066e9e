/** What people call a pit. */
import type { Player } from '../model/state'
import { firstPitOf, type Pits } from './board'

/** The label of a pit in a player's row. */
export type Labeller = (pits: Pits, player: Player, pit: number) => string

const ALPHABETS = ['ABCDEFGHIJKLMNOPQRSTUVWX', 'abcdefghijklmnopqrstuvwx'] as const

/** The letter of a pit in a player's row, as in Kalah and Oware. */
export function letterOf(pits: Pits, player: Player, pit: number): string {
  return ALPHABETS[player][pit - firstPitOf(pits, player)]!
}

/** The number of a pit in a player's row, from 1, as in Togyzkumalak. */
export function numeralOf(pits: Pits, player: Player, pit: number): string {
  return String(pit - firstPitOf(pits, player) + 1)
}
