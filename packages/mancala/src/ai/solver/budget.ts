import { RuleError } from '@parlor/core'
import { figure } from '@parlor/core/internal'
import { MAX_PLIES } from '../trees/tree'

const FIRST_REVIEW = 64
const NODES_PER_REVIEW = 1 << 17
const USUAL_NODES = 2e8
const USUAL_WIDTH = 6

/** A node costs about 7 times as much on 24 pits as on 6, so this keeps a solve that fails to about the same time. */
export function defaultNodes(width: number): number {
  return Math.round(USUAL_NODES * Math.min(1, (USUAL_WIDTH / width) ** 1.5))
}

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
      throw new RuleError('too-large', `No proof within ${figure(nodes)} nodes. Allow more, or use bestMove.`, 'nodes')
    }
    this.nextReview = Math.min(nodes + Math.min(nodes, NODES_PER_REVIEW), maxNodes)
    this.review()
  }
}
