import type { Player } from '../../model/state'
import { opponentOf } from '../../rules/board'
import type { TogyzkumalakState, TogyzkumalakVariant, Tuzdyks } from '../../togyzkumalak/model/state'
import {
  countBanked,
  playTogyzkumalak,
  sweepTogyzkumalak,
  togyzkumalakEnding,
} from '../../togyzkumalak/rules/togyzkumalak'
import type { Budget } from '../budget'
import { ENDED, type MoveResult, type Node, PASSED, QUIET, ROOT, Tree, TUZDYK } from './tree'

/** Togyzkumalak and Bestemshe, for a search. */
export class TogyzkumalakTree extends Tree {
  protected readonly variant: TogyzkumalakVariant

  constructor(state: TogyzkumalakState, budget: Budget) {
    super(state, budget)
    this.variant = state.variant
    this.words[ROOT + QUIET] = state.quiet
    this.packTuzdyks(state.tuzdyks, state.turn, ROOT)
  }

  protected sow(pits: number[], pit: number, node: Node, child: Node): MoveResult {
    const banked = countBanked(pits)
    this.packTuzdyks(playTogyzkumalak(pits, this.tuzdyksOf(node), 0, pit, this.variant), 1, child)
    const quiet = countBanked(pits) === banked ? this.words[node + QUIET]! + 1 : 0
    this.words[child + QUIET] = quiet
    const reason = togyzkumalakEnding(pits, 1, this.total, quiet)
    if (reason === undefined) return PASSED
    sweepTogyzkumalak(pits, reason)
    return ENDED
  }

  override contextOf(node: Node): number {
    return this.words[node + QUIET]!
  }

  /** A player's tuzdyk is in the other's row. */
  private packTuzdyks(tuzdyks: Tuzdyks, turn: Player, node: Node): void {
    const { cells, width } = this
    cells[this.rowOf(node, 0) + width + TUZDYK] = ((tuzdyks[opponentOf(turn)] ?? -1) + 1) % (width + 1)
    cells[this.rowOf(node, 1) + width + TUZDYK] = ((tuzdyks[turn] ?? -1) + 1) % (width + 1)
  }

  private tuzdyksOf(node: Node): Tuzdyks {
    const { cells, width } = this
    const inOwnRow = cells[this.rowOf(node, 0) + width + TUZDYK]!
    const inOtherRow = cells[this.rowOf(node, 1) + width + TUZDYK]!
    return [inOtherRow === 0 ? null : width + inOtherRow, inOwnRow === 0 ? null : inOwnRow - 1]
  }
}
