import { MAX_QUIET_MOVES } from '../../../model/limits'
import { MANNER } from '../../../togyzkumalak/rules/togyzkumalak'
import { TogyzkumalakTree } from '../togyzkumalak'
import { ILLEGAL, LEAD, type MoveResult, type Node, PASSED, QUIET, SUM, TUZDYK } from '../tree'
import { HANDS, Sowings, take } from './sowings'

/** Togyzkumalak and Bestemshe. A move that may make a tuzdyk or end the game goes to the rules. */
export class QuickTogyzkumalakTree extends TogyzkumalakTree {
  private readonly sowings = new Sowings(this, MANNER)
  private readonly hasTuzdyks = this.variant === 'togyzkumalak'

  override play(node: Node, ply: number, pit: number): MoveResult {
    const { sowings, cells, words, width, rowWords } = this
    const hand = cells[(node << 2) + pit]!
    if (hand === 0) return ILLEGAL
    if (hand >= HANDS) return super.play(node, ply, pit)
    const sowing = sowings.find(pit, hand)
    const child = this.childOf(ply, pit)
    sowings.apply(sowing, node, child + rowWords, child)
    const other = child << 2
    const own = other + this.rowCells
    const ownTuzdyk = cells[other + width + TUZDYK]!
    const otherTuzdyk = cells[own + width + TUZDYK]!
    const lost = otherTuzdyk === 0 ? 0 : take(this, own, otherTuzdyk - 1)
    let taken = ownTuzdyk === 0 ? 0 : take(this, other, ownTuzdyk - 1)
    const last = sowings.lastOf(sowing) - width - 1
    if (last >= 0) {
      const stones = cells[other + last]!
      if (stones === 3 && ownTuzdyk === 0 && this.hasTuzdyks) return super.play(node, ply, pit)
      if ((stones & 1) === 0) taken += take(this, other, last)
    }
    const lead = words[node + LEAD]! + taken - lost
    const quiet = taken + lost > 0 ? 0 : words[node + QUIET]! + 1
    const otherStones = cells[other + width + SUM]!
    const stones = cells[own + width + SUM]! + otherStones
    if (otherStones === 0 || Math.abs(lead) > stones || quiet >= MAX_QUIET_MOVES) return super.play(node, ply, pit)
    words[child + LEAD] = 0 - lead
    words[child + QUIET] = quiet
    return PASSED
  }
}
