import { MAX_QUIET_MOVES } from '../../../model/limits'
import type { OwareRules } from '../../../model/state'
import { MANNER } from '../../../rules/oware'
import { OwareTree } from '../oware'
import { ILLEGAL, LEAD, type MoveResult, type Node, PASSED, QUIET, SUM } from '../tree'
import { HANDS, Sowings, take } from './sowings'

const KNOWN_SWITCHES: readonly string[] = ['grandSlam', 'majority', 'repetition']

/** Oware on a small board. A move that empties a row, gains a majority or repeats a position goes to the rules. */
export class QuickOwareTree extends OwareTree {
  private readonly sowings = new Sowings(this, MANNER)

  /** Whether it plays every switch that is on. Where a grand slam is illegal, even a full row may have no move. */
  static knows(rules: OwareRules): boolean {
    return rules.grandSlam !== 'illegal' && Object.keys(rules).every((name) => KNOWN_SWITCHES.includes(name))
  }

  override play(node: Node, ply: number, pit: number): MoveResult {
    const { sowings, cells, words, width, rowWords } = this
    const hand = cells[(node << 2) + pit]!
    if (hand === 0) return ILLEGAL
    if (hand >= HANDS) return super.play(node, ply, pit)
    const sowing = sowings.find(pit, hand)
    const child = this.childOf(ply, pit)
    sowings.apply(sowing, node, child + rowWords, child)
    const other = child << 2
    let taken = 0
    for (let last = sowings.lastOf(sowing) - width - 1; last >= 0 && cells[other + last]! >> 1 === 1; last--) {
      taken += take(this, other, last)
    }
    const lead = words[node + LEAD]! + taken
    const quiet = taken > 0 ? 0 : words[node + QUIET]! + 1
    const ownStones = cells[other + this.rowCells + width + SUM]!
    const otherStones = cells[other + width + SUM]!
    const mayEnd = ownStones === 0 || otherStones === 0 || lead > ownStones + otherStones || quiet >= MAX_QUIET_MOVES
    if (mayEnd || this.isRepeated(child, ply + 1, quiet)) return super.play(node, ply, pit)
    words[child + LEAD] = 0 - lead
    words[child + QUIET] = quiet
    return PASSED
  }
}
