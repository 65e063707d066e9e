/** The geometry of `state.pits`, and the ways in which stones move on it. The writers are given a fresh copy. */
import { checkLimit } from '@parlor/core/internal'
import type { MancalaEvent, Transfer } from '../model/events'
import type { Player } from '../model/state'

type Pits = readonly number[]

const MAX_PITS_PER_SIDE = 24
const MAX_STONES = 4800

/** Refuses a board that is too wide. */
export function checkWidth(width: number, path: string): void {
  checkLimit(width, MAX_PITS_PER_SIDE, path, 'pits a side')
}

/** Refuses a board that is too full. */
export function checkStones(stones: number, path: string): void {
  checkLimit(stones, MAX_STONES, path, 'stones on the board')
}

/** The other player. */
export function opponentOf(player: Player): Player {
  return player === 0 ? 1 : 0
}

/** The pits in a row. */
export function widthOf(pits: Pits): number {
  return pits.length / 2 - 1
}

/** The index of the first pit in a player's row. */
export function firstPitOf(pits: Pits, player: Player): number {
  return player === 0 ? 0 : pits.length / 2
}

/** The index of a player's store, which follows their row. */
export function storeOf(pits: Pits, player: Player): number {
  return player === 0 ? widthOf(pits) : pits.length - 1
}

/** The indexes of a player's row, in sowing order. */
export function rowOf(pits: Pits, player: Player): number[] {
  return Array.from({ length: widthOf(pits) }, (_, offset) => firstPitOf(pits, player) + offset)
}

/** Whether an index is in a player's row. Stores are in neither. */
export function isInRow(pits: Pits, player: Player, pit: number): boolean {
  return pit >= firstPitOf(pits, player) && pit < storeOf(pits, player)
}

/** Whether a player has no stones in their row. */
export function isRowEmpty(pits: Pits, player: Player): boolean {
  for (let pit = firstPitOf(pits, player), store = storeOf(pits, player); pit < store; pit++) {
    if (pits[pit] !== 0) return false
  }
  return true
}

/** The pits of a player's row that hold stones, ascending. */
export function filledPits(pits: Pits, player: Player): number[] {
  const filled: number[] = []
  for (let pit = firstPitOf(pits, player), store = storeOf(pits, player); pit < store; pit++) {
    if (pits[pit] !== 0) filled.push(pit)
  }
  return filled
}

/** The stones in the two stores. */
export function scoresOf(pits: Pits): [number, number] {
  return [pits[storeOf(pits, 0)]!, pits[storeOf(pits, 1)]!]
}

/** All the stones in some pits. */
export function countStones(pits: Pits): number {
  return pits.reduce((sum, stones) => sum + stones, 0)
}

/** Empties a pit into a store, and notes that in `transfers` if they are wanted. */
export function bank(pits: number[], from: number, to: number, transfers: Transfer[] | undefined): void {
  transfers?.push({ from, to, stones: pits[from]! })
  pits[to]! += pits[from]!
  pits[from] = 0
}

/** Empties the `taken` pits into a player's store. */
export function capture(pits: number[], player: Player, taken: Pits, events?: MancalaEvent[]): void {
  const store = storeOf(pits, player)
  const before = pits[store]!
  const transfers: Transfer[] | undefined = events && []
  for (const pit of taken) bank(pits, pit, store, transfers)
  events?.push({ type: 'capture', player, stones: pits[store]! - before, transfers: transfers! })
}
