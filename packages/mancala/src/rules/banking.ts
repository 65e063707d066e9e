/** The ways in which whole pits go to a store. */
import type { MancalaEvent, Transfer } from '../model/events'
import type { Player } from '../model/state'
import { firstPitOf, isInRow, opponentOf, storeOf } from './board'

function bank(pits: number[], from: number, to: number, transfers: Transfer[] | undefined): void {
  if (pits[from] === 0) return
  transfers?.push({ from, to, stones: pits[from]! })
  pits[to]! += pits[from]!
  pits[from] = 0
}

/** Empties the `taken` pits into a player's store. */
export function capture(pits: number[], player: Player, taken: readonly number[], events?: MancalaEvent[]): void {
  const store = storeOf(pits, player)
  const before = pits[store]!
  const transfers: Transfer[] | undefined = events && []
  for (const pit of taken) bank(pits, pit, store, transfers)
  events?.push({ type: 'capture', player, stones: pits[store]! - before, transfers: transfers! })
}

/** Banks both rows: all for `taker` if there is one, or else each for its owner. */
export function sweep(pits: number[], taker: Player | undefined, events?: MancalaEvent[]): void {
  const transfers: Transfer[] | undefined = events && []
  for (const owner of [0, 1] as const) {
    const store = storeOf(pits, taker ?? owner)
    for (let pit = firstPitOf(pits, owner); pit < storeOf(pits, owner); pit++) bank(pits, pit, store, transfers)
  }
  if (transfers?.length) events?.push({ type: 'sweep', transfers })
}

/** Takes the pit in which the last stone fell, if it is the opponent's and now even. */
export function captureIfEven(pits: number[], player: Player, last: number, events?: MancalaEvent[]): void {
  const stones = pits[last]!
  if (stones > 0 && stones % 2 === 0 && isInRow(pits, opponentOf(player), last)) capture(pits, player, [last], events)
}
