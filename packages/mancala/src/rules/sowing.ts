import type { MancalaEvent } from '../model/events'
import type { Player } from '../model/state'
import { firstPitOf, opponentOf, type Pits, storeOf, widthOf } from './board'

/** How a game's sowing departs from a stone in each pit that follows. The opponent's store never gets one. */
export interface Manner {
  /** Whether the mover's store gets a stone. */
  readonly feedsStore: boolean
  /** Whether a lap passes over the pit that the stones came from. */
  readonly skipsOrigin: boolean
  /** Whether the first stone goes back into that pit, unless it is the only one. */
  readonly keepsOne: boolean
}

const NOWHERE = -1

/** Why the rules do not let the player to move sow a pit. */
export type Objection = 'outside-row' | 'empty-pit' | 'must-feed' | 'grand-slam'

/** Why no game would let the player sow a pit, or `undefined` if it is theirs and holds stones. */
export function boardObjection(pits: Pits, player: Player, pit: number): Objection | undefined {
  const offset = pit - firstPitOf(pits, player)
  if (offset < 0 || offset >= widthOf(pits)) return 'outside-row'
  return pits[pit] === 0 ? 'empty-pit' : undefined
}

/** Lifts the stones of a pit and drops them one by one. Returns where the last one fell. */
export function scatter(pits: number[], player: Player, pit: number, manner: Manner, events?: MancalaEvent[]): number {
  const otherStore = storeOf(pits, opponentOf(player))
  const ownStore = manner.feedsStore ? NOWHERE : storeOf(pits, player)
  const origin = manner.skipsOrigin ? pit : NOWHERE
  const path: number[] | undefined = events && []
  let hand = pits[pit]!
  let last = manner.keepsOne && hand > 1 ? pit - 1 : pit
  pits[pit] = 0
  while (hand > 0) {
    if (++last === pits.length) last = 0
    if (last === otherStore || last === ownStore || last === origin) continue
    pits[last]!++
    hand--
    path?.push(last)
  }
  events?.push({ type: 'sow', player, pit, path: path! })
  return last
}
