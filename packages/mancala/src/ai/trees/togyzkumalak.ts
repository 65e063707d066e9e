import type { Player } from '../../model/state'
import { opponentOf } from '../../rules/board'
import type { TogyzkumalakState, TogyzkumalakVariant } from '../../togyzkumalak/model/state'
import {
  countBanked,
  playTogyzkumalak,
  sweepTogyzkumalak,
  togyzkumalakEnding,
} from '../../togyzkumalak/rules/togyzkumalak'
import { evenThreat } from '../judgement/threats'
import { ENDED, type Node, PASSED, type Sequel, Tree } from './tree'

/** The capture that a tuzdyk ranks beside. It is odd, as no capture is, so the threat gets a weight of its own. */
const TUZDYK_THREAT = 15

/** Togyzkumalak and Bestemshe, for a search. */
export class TogyzkumalakTree extends Tree {
  private readonly variant: TogyzkumalakVariant

  constructor(state: TogyzkumalakState) {
    super(state, state.quiet, state.tuzdyks)
    this.variant = state.variant
  }

  protected sow(child: Node, player: Player, pit: number, ply: number): Sequel {
    const { pits } = child
    const { tuzdyks, stones, quiet } = this.nodes[ply - 1]!
    child.tuzdyks = playTogyzkumalak(pits, tuzdyks, player, pit, this.variant)
    child.quiet = this.total - countBanked(pits) === stones ? quiet + 1 : 0
    const reason = togyzkumalakEnding(pits, opponentOf(player), this.total, child.quiet)
    if (reason === undefined) return PASSED
    sweepTogyzkumalak(pits, reason)
    return ENDED
  }

  /** Ten bits for the quiet moves, and four for each tuzdyk: the number of its pit, or 0. */
  override contextOf({ tuzdyks, turn, quiet }: Node): number {
    const own = (tuzdyks[turn] ?? -1) % (this.width + 1)
    const other = (tuzdyks[opponentOf(turn)] ?? -1) % (this.width + 1)
    return (quiet << 8) | ((own + 1) << 4) | (other + 1)
  }

  threatOf({ pits, tuzdyks }: Node, player: Player): number {
    const mayClaim = this.variant === 'togyzkumalak' && tuzdyks[player] === null
    return evenThreat(pits, player, 2 * this.width, mayClaim ? TUZDYK_THREAT : 0)
  }
}
