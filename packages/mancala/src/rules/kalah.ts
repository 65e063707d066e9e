/** Kalah, on an array of pits that is changed in place. `sow` and the search both play by these functions. */
import type { MancalaEvent } from '../model/events'
import type { KalahRules, Player } from '../model/state'
import { capture, captureIfEven, sweep } from './banking'
import { isInRow, isRowEmpty, opponentOf, type Pits, storeOf, widthOf } from './board'
import { type Manner, scatter } from './sowing'

/** How Kalah sows, unless a switch says otherwise. */
export const PLAIN: Manner = { feedsStore: true, skipsOrigin: false, keepsOne: false, routes: [] }
const KEEPING_ONE: Manner = { feedsStore: true, skipsOrigin: false, keepsOne: true, routes: [] }

/** Sows on from each filled pit in which a lap ends. Every round of the board banks a stone, so it must stop. */
function relay(pits: number[], player: Player, from: number, events?: MancalaEvent[]): number {
  let last = from
  while (last !== storeOf(pits, player) && pits[last]! > 1) last = scatter(pits, player, last, PLAIN, events)
  return last
}

/** Captures with a last stone that fell in an empty pit, if that is the player's own. */
function captureOpposite(
  pits: number[],
  player: Player,
  last: number,
  rules: KalahRules,
  events?: MancalaEvent[],
): void {
  if (rules.capture === false || !isInRow(pits, player, last)) return
  const opposite = pits.length - 2 - last
  if (pits[opposite] !== 0 || rules.emptyCapture) capture(pits, player, [last, opposite], events)
}

/** Sows one of the player's filled pits, with any relay. Returns where the last stone fell. */
export function sowKalah(
  pits: number[],
  player: Player,
  pit: number,
  rules: KalahRules,
  events?: MancalaEvent[],
): number {
  const last = scatter(pits, player, pit, rules.keepOne ? KEEPING_ONE : PLAIN, events)
  return rules.relay ? relay(pits, player, last, events) : last
}

/** Makes any capture with the stone that fell in `last`. Returns whose turn it is then, before any pass. */
export function landKalah(
  pits: number[],
  player: Player,
  last: number,
  rules: KalahRules,
  events?: MancalaEvent[],
): Player {
  if (last === storeOf(pits, player)) return player
  if (pits[last] === 1) captureOpposite(pits, player, last, rules, events)
  else if (rules.evenCapture) captureIfEven(pits, player, last, events)
  return opponentOf(player)
}

/** Whether `turn` must pass, in a game that has not ended. */
export function mustPass(pits: Pits, turn: Player, rules: KalahRules): boolean {
  return rules.pass === true && isRowEmpty(pits, turn)
}

function endsOnEmptyRow(pits: Pits, turn: Player, rules: KalahRules): boolean {
  const width = widthOf(pits)
  let south = 0
  let north = 0
  for (let pit = 0; pit < width; pit++) {
    south |= pits[pit]!
    north |= pits[width + 1 + pit]!
  }
  const isStuck = (turn === 0 ? south : north) === 0
  const isOtherOut = (turn === 0 ? north : south) === 0
  return rules.pass ? isStuck && isOtherOut : isStuck || (isOtherOut && rules.end === 'either-side')
}

/** Whether the game is over, with `turn` to move. Mostly the two ends of each row show that it is not. */
export function hasKalahEnded(pits: Pits, turn: Player, rules: KalahRules): boolean {
  const width = widthOf(pits)
  if (pits[0]! + pits[width - 1]! > 0 && pits[width + 1]! + pits[2 * width]! > 0) return false
  return endsOnEmptyRow(pits, turn, rules)
}

/** Banks what is left of a game that has ended. */
export function sweepKalah(pits: number[], turn: Player, { leftovers }: KalahRules, events?: MancalaEvent[]): void {
  const finisher = isRowEmpty(pits, turn) ? turn : opponentOf(turn)
  if (leftovers !== 'uncounted') sweep(pits, leftovers === 'finisher' ? finisher : undefined, events)
}
