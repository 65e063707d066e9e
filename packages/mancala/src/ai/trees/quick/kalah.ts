import type { KalahRules } from '../../../model/state'
import { PLAIN } from '../../../rules/kalah'
import { KalahTree } from '../kalah'
import { AGAIN, ILLEGAL, LEAD, type MoveResult, type Node, PASSED, SUM } from '../tree'
import { HANDS, Sowings, take } from './sowings'

/** A switch that is off is not in `rules`, so any other key rules this copy out. */
const KNOWN_SWITCHES: readonly string[] = ['emptyCapture', 'end', 'leftovers', 'pass']

/** Kalah on a small board. A move that empties a row goes to the rules. */
export class QuickKalahTree extends KalahTree {
  private readonly sowings = new Sowings(this, PLAIN)

  /** Whether it plays every switch that is on. */
  static knows(rules: KalahRules): boolean {
    return Object.keys(rules).every((name) => KNOWN_SWITCHES.includes(name))
  }

  override play(node: Node, ply: number, pit: number): MoveResult {
    const { sowings, cells, words, width, rowWords } = this
    const hand = cells[(node << 2) + pit]!
    if (hand === 0) return ILLEGAL
    if (hand >= HANDS) return super.play(node, ply, pit)
    const sowing = sowings.find(pit, hand)
    const last = sowings.lastOf(sowing)
    const child = this.childOf(ply, pit)
    const isAgain = last === width
    const ownWord = isAgain ? child : child + rowWords
    const otherWord = isAgain ? child + rowWords : child
    sowings.apply(sowing, node, ownWord, otherWord)
    const own = ownWord << 2
    const other = otherWord << 2
    let lead = words[node + LEAD]! + sowings.storedBy(sowing)
    if (last < width && cells[own + last] === 1) {
      const opposite = width - 1 - last
      if (cells[other + opposite] !== 0 || this.rules.emptyCapture) {
        lead += take(this, own, last) + take(this, other, opposite)
      }
    }
    if (cells[own + width + SUM] === 0 || cells[other + width + SUM] === 0) return super.play(node, ply, pit)
    words[child + LEAD] = isAgain ? lead : 0 - lead
    return isAgain ? AGAIN : PASSED
  }
}
