import { RuleError } from '@parlor/core'
import { MAX_PLIES } from '../trees/tree'

const FIRST_REVIEW = 64
const NODES_PER_REVIEW = 1 << 17

/** Counts a solve's work, refuses it past its limits, and now and then stops for housekeeping. */
export class Budget {
  nodes = 0
  private nextReview: number

  /** @param review - Called each time the work has doubled, and then at regular intervals. */
  constructor(
    private readonly maxNodes: number,
    private readonly review: () => void,
  ) {
    this.nextReview = Math.min(FIRST_REVIEW, maxNodes)
  }

  /** Pays for examining one position. */
  spend(): void {
    if (this.nodes === this.nextReview) this.pause()
    this.nodes++
  }

  /** Refuses a position whose children would not fit on the stack. */
  checkPly(ply: number): void {
    if (ply >= MAX_PLIES) throw new RuleError('too-large', `A line of play passed the limit of ${MAX_PLIES} sowings.`)
  }

  private pause(): void {
    const { nodes, maxNodes } = this
    if (nodes === maxNodes) {
      throw new RuleError('too-large', `No proof within ${nodes} nodes. Allow more, or use bestMove.`, 'nodes')
    }
    this.nextReview = Math.min(nodes + Math.min(nodes, NODES_PER_REVIEW), maxNodes)
    this.review()
  }
}
