/** Kalah, on an array of pits that is changed in place. `sow` and the search both play by these functions. */
import type { MancalaEvent } from '../model/events'
import type { KalahRules, Player } from '../model/state'
import { capture, sweep } from './banking'
import { isInRow, isRowEmpty, opponentOf, type Pits, storeOf, widthOf } from './board'
import { type Manner, scatter } from './sowing'

const MANNER: Manner = { feedsStore: true, skipsOrigin: false }

/** Sows one of the player's filled pits, with any capture. Returns whose turn it is then. */
export function playKalah(
  pits: number[],
  player: Player,
  pit: number,
  rules: KalahRules,
  events?: MancalaEvent[],
): Player {
  const last = scatter(pits, player, pit, MANNER, events)
  if (last === storeOf(pits, player)) return player
  if (pits[last] === 1 && isInRow(pits, player, last)) {
    const opposite = pits.length - 2 - last
    if (pits[opposite] !== 0 || rules.emptyCapture) capture(pits, player, [last, opposite], events)
  }
  return opponentOf(player)
}

/** Whether the game is over, with `turn` to move. */
export function hasKalahEnded(pits: Pits, turn: Player, rules: KalahRules): boolean {
  const width = widthOf(pits)
  let south = 0
  let north = 0
  for (let pit = 0; pit < width; pit++) {
    south += pits[pit]!
    north += pits[width + 1 + pit]!
  }
  if (south > 0 && north > 0) return false
  return rules.end === 'either-side' || isRowEmpty(pits, turn)
}

/** Banks what is left of a game that has ended. */
export function sweepKalah(pits: number[], turn: Player, { leftovers }: KalahRules, events?: MancalaEvent[]): void {
  const finisher = isRowEmpty(pits, turn) ? turn : opponentOf(turn)
  if (leftovers !== 'uncounted') sweep(pits, leftovers === 'finisher' ? finisher : undefined, events)
}
