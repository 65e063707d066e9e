import type { OwareRules, OwareState, Player } from '../../model/state'
import { pitsOfText } from '../../rules/history'
import { owareEnding, owareObjection, playOware, sweepOware } from '../../rules/oware'
import type { Budget } from '../budget'
import { hashWords } from '../hash'
import { ENDED, ILLEGAL, MAX_PLIES, type MoveResult, type Node, PASSED, QUIET, ROOT, Tree } from './tree'

/** Reading a position of the history, for each place on the board. */
const STEPS_PER_PLACE_READ = 8
/** A shorter look back for a repetition is part of a usual node. */
const LONG_LOOK_BACK = 32

/** Oware, for a search. A repetition is looked for along the line, and on back through the game's own history. */
export class OwareTree extends Tree {
  private readonly rules: OwareRules
  /** The nodes of the history, and then those of the line being searched. */
  private readonly trail: Int32Array
  /** The hash of each of those. */
  private readonly hashes: Int32Array
  /** Where the root is in the trail. */
  private readonly start: number

  constructor(state: OwareState, budget: Budget) {
    const { history, turn, pits } = state
    super(state, budget, history.length)
    this.rules = state.rules
    this.start = history.length
    this.trail = new Int32Array(history.length + MAX_PLIES)
    this.hashes = new Int32Array(history.length + MAX_PLIES)
    this.words[ROOT + QUIET] = history.length
    budget.charge(STEPS_PER_PLACE_READ * pits.length * history.length)
    for (const [index, text] of history.entries()) {
      const node = this.childOf(MAX_PLIES, index)
      this.pack(pitsOfText(text), ((turn + history.length - index) % 2) as Player, node)
      this.enter(node, index - history.length)
    }
  }

  override enter(node: Node, ply: number): void {
    this.trail[this.start + ply] = node
    this.hashes[this.start + ply] = this.hashOf(node)
  }

  protected sow(pits: number[], pit: number, node: Node, child: Node, ply: number): MoveResult {
    const { rules, total } = this
    if (owareObjection(pits, 0, pit, rules) !== undefined) return ILLEGAL
    const quiet = playOware(pits, 0, pit, rules) ? 0 : this.words[node + QUIET]! + 1
    this.words[child + QUIET] = quiet
    this.pack(pits, 1, child)
    const reason = owareEnding(pits, 1, rules, { total, quiet, isRepeated: this.isRepeated(child, ply + 1, quiet) })
    if (reason === undefined) return PASSED
    sweepOware(pits, reason, rules)
    return ENDED
  }

  override isPathFree(node: Node): boolean {
    return this.words[node + QUIET] === 0
  }

  /** Whether a node has come up since the last capture, with the same player to move. */
  protected isRepeated(node: Node, ply: number, quiet: number): boolean {
    if (quiet < 2) return false
    if (quiet > LONG_LOOK_BACK) this.budget.charge(quiet >> 2)
    const { hashes } = this
    const hash = this.hashOf(node)
    const now = this.start + ply
    for (let earlier = now - 2; earlier >= now - quiet; earlier -= 2) {
      if (hashes[earlier] === hash && this.hasSameRows(node, this.trail[earlier]!)) return true
    }
    return false
  }

  private hashOf(node: Node): number {
    return hashWords(this.words, node, 2 * this.rowWords, 0)
  }

  private hasSameRows(node: Node, other: Node): boolean {
    return this.words.subarray(node, node + 2 * this.rowWords).every((word, at) => word === this.words[other + at])
  }
}
