import type { KalahRules, KalahState, Player } from '../../model/state'
import { opponentOf } from '../../rules/board'
import { hasKalahEnded, mustPass, playKalah, sweepKalah } from '../../rules/kalah'
import { evenThreat, oppositeThreat } from '../judgement/threats'
import { AGAIN, ENDED, type Node, PASSED, type Sequel, Tree } from './tree'

/** Kalah, for a search. */
export class KalahTree extends Tree {
  readonly rules: KalahRules

  constructor(state: KalahState) {
    super(state)
    this.rules = state.rules
  }

  protected sow({ pits }: Node, player: Player, pit: number): Sequel {
    const { rules } = this
    const turn = playKalah(pits, player, pit, rules)
    if (hasKalahEnded(pits, turn, rules)) {
      sweepKalah(pits, turn, rules)
      return ENDED
    }
    const next = mustPass(pits, turn, rules) ? opponentOf(turn) : turn
    return next === player ? AGAIN : PASSED
  }

  /** Where a relay ends cannot be told without playing it. */
  threatOf({ pits }: Node, player: Player): number {
    const { relay, keepOne, evenCapture, capture } = this.rules
    if (keepOne) return evenCapture ? evenThreat(pits, player, pits.length - 1, 0) : 0
    return relay || capture === false ? 0 : oppositeThreat(pits, player)
  }
}
