/** Togyzkumalak, on an array of pits that is changed in place. `sow` and the search both play by these functions. */
import type { Draft } from '../../model/copy'
import type { CaptureEvent, MancalaEvent } from '../../model/events'
import { MAX_QUIET_MOVES } from '../../model/limits'
import type { EndReason, Player } from '../../model/state'
import { capture, captureIfEven, sweep } from '../../rules/banking'
import { hasMajority, isInRow, isRowEmpty, opponentOf, type Pits, storeOf } from '../../rules/board'
import { type Manner, scatter } from '../../rules/sowing'
import type { TogyzkumalakVariant, Tuzdyks } from '../model/state'

/** How Togyzkumalak sows. */
export const MANNER: Manner = { feedsStore: false, skipsOrigin: false, keepsOne: true, routes: [] }

/** Whether a pit may become the player's tuzdyk: not if they have one, nor the ninth, nor the twin of the opponent's. */
export function mayClaim(
  pits: Pits,
  tuzdyks: Tuzdyks,
  player: Player,
  pit: number,
  variant: TogyzkumalakVariant,
): boolean {
  const opponent = opponentOf(player)
  if (variant === 'bestemshe' || tuzdyks[player] !== null || !isInRow(pits, opponent, pit)) return false
  const twin = (pit + pits.length / 2) % pits.length
  return pit !== storeOf(pits, opponent) - 1 && twin !== tuzdyks[opponent]
}

function emptyTuzdyk(pits: number[], tuzdyks: Tuzdyks, owner: Player, events?: MancalaEvent[]): void {
  const pit = tuzdyks[owner]
  if (pit !== null && pits[pit] !== 0) capture(pits, owner, [pit], events)
}

/** Sows one of the player's filled pits, with any capture. Returns the tuzdyks: the same pair, unless one was made. */
export function playTogyzkumalak(
  pits: number[],
  tuzdyks: Tuzdyks,
  player: Player,
  pit: number,
  variant: TogyzkumalakVariant,
  events?: MancalaEvent[],
): Tuzdyks {
  const last = scatter(pits, player, pit, MANNER, events)
  emptyTuzdyk(pits, tuzdyks, player, events)
  emptyTuzdyk(pits, tuzdyks, opponentOf(player), events)
  if (pits[last] === 3 && mayClaim(pits, tuzdyks, player, last, variant)) {
    capture(pits, player, [last], events)
    if (events) (events.at(-1) as Draft<CaptureEvent>).tuzdyk = true
    return player === 0 ? [last, tuzdyks[1]] : [tuzdyks[0], last]
  }
  captureIfEven(pits, player, last, events)
  return tuzdyks
}

/** The stones in both kazans. A move is quiet if it leaves this as it was. */
export function countBanked(pits: Pits): number {
  return pits[storeOf(pits, 0)]! + pits[storeOf(pits, 1)]!
}

/** Why the game is over with `turn` to move, or `undefined` if it is not. With half each, the rows are empty. */
export function togyzkumalakEnding(pits: Pits, turn: Player, total: number, quiet: number): EndReason | undefined {
  if (isRowEmpty(pits, turn)) return 'no-move'
  if (hasMajority(pits, total)) return 'majority'
  return quiet >= MAX_QUIET_MOVES ? 'move-limit' : undefined
}

/** Banks what is left of a game that has ended. */
export function sweepTogyzkumalak(pits: number[], reason: EndReason, events?: MancalaEvent[]): void {
  if (reason !== 'majority') sweep(pits, undefined, events)
}
