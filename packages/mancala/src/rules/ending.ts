import type { MancalaEvent, Transfer } from '../model/events'
import type { EndReason, MancalaOutcome, MancalaState, Player } from '../model/state'
import { bank, filledPits, scoresOf, storeOf } from './board'

/** The result of comparing the stores. */
export function judge(pits: readonly number[], reason: EndReason): MancalaOutcome {
  const scores = scoresOf(pits)
  const [south, north] = scores
  return { winner: south > north ? 0 : north > south ? 1 : null, scores, reason }
}

/** The pits with both rows banked: all by `taker` if there is one, or else each by its owner. */
export function sweep(before: readonly number[], taker: Player | undefined, events?: MancalaEvent[]): number[] {
  const pits = before.slice()
  const transfers: Transfer[] = []
  for (const owner of [0, 1] as const) {
    for (const pit of filledPits(pits, owner)) bank(pits, pit, storeOf(pits, taker ?? owner), transfers)
  }
  if (transfers.length > 0) events?.push({ type: 'sweep', transfers })
  return pits
}

/** Ends the game with its final pits. */
export function finish<State extends MancalaState>(
  state: State,
  pits: readonly number[],
  outcome: MancalaOutcome,
  events?: MancalaEvent[],
): State {
  events?.push({ type: 'gameOver', outcome })
  return state.variant === 'oware' ? { ...state, pits, outcome, history: [] } : { ...state, pits, outcome }
}
