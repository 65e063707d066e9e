/** The ways in which whole pits go to a store. */
import type { MancalaEvent, Transfer } from '../model/events'
import type { Player } from '../model/state'
import { firstPitOf, isInRow, opponentOf, type Pits, storeOf } from './board'

function bank(pits: number[], from: number, to: number): void {
  pits[to]! += pits[from]!
  pits[from] = 0
}

function noteTransfer(pits: Pits, from: number, to: number, transfers: Transfer[]): void {
  if (pits[from] !== 0) transfers.push({ from, to, stones: pits[from]! })
}

function captureOf(pits: Pits, player: Player, taken: readonly number[]): MancalaEvent {
  const transfers: Transfer[] = []
  let stones = 0
  for (const pit of taken) {
    noteTransfer(pits, pit, storeOf(pits, player), transfers)
    stones += pits[pit]!
  }
  return { type: 'capture', player, stones, transfers }
}

/** Empties the `taken` pits into a player's store. */
export function capture(pits: number[], player: Player, taken: readonly number[], events?: MancalaEvent[]): void {
  events?.push(captureOf(pits, player, taken))
  for (let index = 0; index < taken.length; index++) bank(pits, taken[index]!, storeOf(pits, player))
}

function tellSweep(pits: Pits, taker: Player | undefined, events: MancalaEvent[]): void {
  const transfers: Transfer[] = []
  for (const owner of [0, 1] as const) {
    const store = storeOf(pits, taker ?? owner)
    for (let pit = firstPitOf(pits, owner); pit < storeOf(pits, owner); pit++) noteTransfer(pits, pit, store, transfers)
  }
  if (transfers.length > 0) events.push({ type: 'sweep', transfers })
}

/** Banks both rows: all for `taker` if there is one, or else each for its owner. */
export function sweep(pits: number[], taker: Player | undefined, events?: MancalaEvent[]): void {
  if (events) tellSweep(pits, taker, events)
  for (const owner of [0, 1] as const) {
    const store = storeOf(pits, taker ?? owner)
    for (let pit = firstPitOf(pits, owner); pit < storeOf(pits, owner); pit++) bank(pits, pit, store)
  }
}

/** Takes the pit in which the last stone fell, if it is the opponent's and now even. */
export function captureIfEven(pits: number[], player: Player, last: number, events?: MancalaEvent[]): void {
  const stones = pits[last]!
  if (stones > 0 && stones % 2 === 0 && isInRow(pits, opponentOf(player), last)) capture(pits, player, [last], events)
}
