/** The geometry of `state.pits`. Each half of it, `pits.length >> 1`, is a player's row and then their store. */
import type { Player, Position, Side } from '../model/state'

/** A board that is only read. */
export type Pits = readonly number[]

/** Whether a number is a seat. */
export function isPlayer(seat: number): seat is Player {
  return seat === 0 || seat === 1
}

/** The other player. */
export function opponentOf(player: Player): Player {
  return (1 - player) as Player
}

/** The pits in a row. */
export function widthOf(pits: Pits): number {
  return (pits.length >> 1) - 1
}

/** The index of the first pit in a player's row. */
export function firstPitOf(pits: Pits, player: Player): number {
  return player * (pits.length >> 1)
}

/** The index of a player's store, which follows their row. */
export function storeOf(pits: Pits, player: Player): number {
  return (player + 1) * (pits.length >> 1) - 1
}

/** The indexes of a player's row, in sowing order. */
export function rowOf(pits: Pits, player: Player): number[] {
  return Array.from({ length: widthOf(pits) }, (_, offset) => firstPitOf(pits, player) + offset)
}

/** Where each player's row and store are. */
export function sidesOf(pits: Pits): [Side, Side] {
  const sideOf = (player: Player): Side => ({ row: rowOf(pits, player), store: storeOf(pits, player) })
  return [sideOf(0), sideOf(1)]
}

/** Whether an index is in a player's row. Stores are in neither. */
export function isInRow(pits: Pits, player: Player, pit: number): boolean {
  return pit >= firstPitOf(pits, player) && pit < storeOf(pits, player)
}

/** Whether a player has no stones in their row. It looks from the store backwards, since stones gather at that end. */
export function isRowEmpty(pits: Pits, player: Player): boolean {
  for (let pit = storeOf(pits, player) - 1, first = firstPitOf(pits, player); pit >= first; pit--) {
    if (pits[pit] !== 0) return false
  }
  return true
}

/**
 * The pits of a player's row that hold stones, ascending. They are gathered as bits, which a row has few enough for:
 * growing the list, or a test that the processor must guess, would cost a tenth of a move.
 */
export function filledPits(pits: Pits, player: Player): number[] {
  const first = firstPitOf(pits, player)
  let bits = 0
  let count = 0
  for (let offset = widthOf(pits) - 1; offset >= 0; offset--) {
    const bit = Number(pits[first + offset]! > 0)
    bits = (bits << 1) | bit
    count += bit
  }
  const filled = new Array<number>(count)
  while (count > 0) {
    const highest = 31 - Math.clz32(bits)
    filled[--count] = first + highest
    bits ^= 1 << highest
  }
  return filled
}

/** The stones in the two stores. */
export function scoresOf(pits: Pits): [number, number] {
  return [pits[storeOf(pits, 0)]!, pits[storeOf(pits, 1)]!]
}

/** Whether a store holds more than half of `total`. */
export function hasMajority(pits: Pits, total: number): boolean {
  return 2 * Math.max(pits[storeOf(pits, 0)]!, pits[storeOf(pits, 1)]!) > total
}

/** All the stones in some pits. */
export function countStones(pits: Pits): number {
  return pits.reduce((sum, stones) => sum + stones, 0)
}

/** The same stones in every pit, with empty stores and player 0 to move. */
export function openingOf(width: number, stones: number): Position {
  const pits: number[] = []
  for (let pit = 1; pit <= 2 * width + 2; pit++) pits.push(pit % (width + 1) === 0 ? 0 : stones)
  return { pits, turn: 0 }
}
