/** The ways in which whole pits go to a store. */
import type { MancalaEvent, Transfer } from '../model/events'
import type { Player } from '../model/state'
import { firstPitOf, isInRow, opponentOf, type Pits, rowOf, storeOf } from './board'

function bank(pits: number[], from: number, to: number): void {
  pits[to]! += pits[from]!
  pits[from] = 0
}

function transfersOf(pits: Pits, emptied: readonly number[], to: number): Transfer[] {
  return emptied.filter((from) => pits[from] !== 0).map((from) => ({ from, to, stones: pits[from]! }))
}

function captureOf(pits: Pits, player: Player, taken: readonly number[]): MancalaEvent {
  const transfers = transfersOf(pits, taken, storeOf(pits, player))
  return { type: 'capture', player, stones: transfers.reduce((sum, { stones }) => sum + stones, 0), transfers }
}

/** Empties the `taken` pits into a player's store. */
export function capture(pits: number[], player: Player, taken: readonly number[], events?: MancalaEvent[]): void {
  events?.push(captureOf(pits, player, taken))
  for (let index = 0; index < taken.length; index++) bank(pits, taken[index]!, storeOf(pits, player))
}

function tellSweep(pits: Pits, taker: Player | undefined, events: MancalaEvent[]): void {
  const transfers = ([0, 1] as const).flatMap((owner) =>
    transfersOf(pits, rowOf(pits, owner), storeOf(pits, taker ?? owner)),
  )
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
