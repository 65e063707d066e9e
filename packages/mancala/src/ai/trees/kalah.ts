import type { KalahRules, KalahState, Player } from '../../model/state'
import { hasKalahEnded, playKalah, sweepKalah } from '../../rules/kalah'
import { AGAIN, ENDED, type Node, PASSED, QUARTERS, type Sequel, Tree } from './tree'

/** Kalah, for a search. */
export class KalahTree extends Tree {
  readonly rules: KalahRules

  constructor(state: KalahState) {
    super(state, 0)
    this.rules = state.rules
  }

  protected sow({ pits }: Node, player: Player, pit: number): Sequel {
    const turn = playKalah(pits, player, pit, this.rules)
    if (!hasKalahEnded(pits, turn, this.rules)) return turn === player ? AGAIN : PASSED
    sweepKalah(pits, turn, this.rules)
    return ENDED
  }

  contextOf(): number {
    return 0
  }

  estimate(node: Node): number {
    return node.lead * QUARTERS + (this.rules.leftovers === 'owner' ? this.surplus(node) : 0)
  }

  isPathFree(): boolean {
    return true
  }
}
