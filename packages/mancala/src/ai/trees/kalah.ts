import type { KalahRules, KalahState } from '../../model/state'
import { opponentOf } from '../../rules/board'
import { hasKalahEnded, landKalah, mustPass, sowKalah, sweepKalah } from '../../rules/kalah'
import type { Budget } from '../budget'
import { AGAIN, ENDED, type MoveResult, PASSED, Tree } from './tree'

/** A stone of a relay costs more than one of a single sowing, since the hand keeps being refilled. */
const STEPS_PER_RELAYED_STONE = 2

/** Kalah, for a search. */
export class KalahTree extends Tree {
  readonly rules: KalahRules

  constructor(state: KalahState, budget: Budget) {
    super(state, budget)
    this.rules = state.rules
  }

  protected sow(pits: number[], pit: number): MoveResult {
    const { rules, width } = this
    const stored = pits[width]!
    const last = sowKalah(pits, 0, pit, rules)
    // Each round of the board drops one stone in the store, so the store tells how far a relay went.
    if (rules.relay) this.budget.charge(STEPS_PER_RELAYED_STONE * pits.length * (pits[width]! - stored))
    const turn = landKalah(pits, 0, last, rules)
    if (hasKalahEnded(pits, turn, rules)) {
      sweepKalah(pits, turn, rules)
      return ENDED
    }
    return (mustPass(pits, turn, rules) ? opponentOf(turn) : turn) === 0 ? AGAIN : PASSED
  }
}
