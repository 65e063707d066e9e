import type { EndReason, MancalaOutcome, Player } from '../model/state'
import { opponentOf, type Pits, scoresOf } from './board'

/** The result of comparing the stores. */
export function judge(pits: Pits, reason: EndReason): MancalaOutcome {
  const scores = scoresOf(pits)
  const [south, north] = scores
  return { winner: south > north ? 0 : north > south ? 1 : null, scores, reason }
}

/** The result when `loser` gives up. */
export function concede(pits: Pits, loser: Player): MancalaOutcome {
  return { winner: opponentOf(loser), scores: scoresOf(pits), reason: 'resignation' }
}
