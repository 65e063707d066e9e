import type { MancalaEvent } from '../model/events'
import type { Player } from '../model/state'
import { firstPitOf, opponentOf, type Pits, storeOf, widthOf } from './board'

/** How a game's sowing departs from a stone in each pit that follows. The opponent's store never gets one. */
export interface Manner {
  /** Whether the mover's store gets a stone. */
  readonly feedsStore: boolean
  /** Whether a lap skips the pit that the stones came from. */
  readonly skipsOrigin: boolean
  /** Whether the first stone goes back into that pit, unless it is the only one. */
  readonly keepsOne: boolean
  /** The routes traced so far, by the size of the board plus the player, and by the pit. It starts empty. */
  readonly routes: Uint8Array[][]
}

/** Why the rules do not let the player to move sow a pit. */
export type Objection = 'outside-row' | 'empty-pit' | 'must-feed' | 'grand-slam'

/** Why no game would let the player sow a pit, or `undefined` if it is theirs and holds stones. */
export function boardObjection(pits: Pits, player: Player, pit: number): Objection | undefined {
  const offset = pit - firstPitOf(pits, player)
  if (offset < 0 || offset >= widthOf(pits)) return 'outside-row'
  return pits[pit] === 0 ? 'empty-pit' : undefined
}

/** The places that one round of the board sows, in order, beginning after `pit`. */
function traceRoute(pits: Pits, player: Player, pit: number, { feedsStore, skipsOrigin, routes }: Manner): Uint8Array {
  const skipped = [storeOf(pits, opponentOf(player)), feedsStore ? -1 : storeOf(pits, player), skipsOrigin ? pit : -1]
  const round = pits.map((_, step) => (pit + 1 + step) % pits.length)
  const route = Uint8Array.from(round.filter((place) => !skipped.includes(place)))
  routes[pits.length + player] ??= []
  routes[pits.length + player]![pit] = route
  return route
}

/** Lifts the stones of a pit and drops them one by one. Returns where the last one fell. */
export function scatter(pits: number[], player: Player, pit: number, manner: Manner, events?: MancalaEvent[]): number {
  const route = manner.routes[pits.length + player]?.[pit] ?? traceRoute(pits, player, pit, manner)
  const hand = pits[pit]!
  const path = events && new Array<number>(hand)
  // A round ends in the pit that it came from.
  let step = manner.keepsOne && hand > 1 ? route.length - 1 : 0
  let last = pit
  pits[pit] = 0
  for (let drop = 0; drop < hand; drop++) {
    last = route[step]!
    pits[last]!++
    if (path !== undefined) path[drop] = last
    if (++step === route.length) step = 0
  }
  events?.push({ type: 'sow', player, pit, path: path! })
  return last
}
