import type { Player } from '../../model/state'
import { opponentOf, storeOf } from '../../rules/board'
import { guessedScore, UNIT } from '../score'
import type { Node, Tree } from '../trees/tree'
import { cellOf, LEAD, phaseOf, ROW, TEMPO, tableOf, tuzdykCell, type Weights } from './weights'

/**
 * Guesses the final margin of a position, as a sum of fitted terms. Pits are counted back from the store, so on another
 * width of board the missing ones are empty, and further ones count only towards their row's total.
 */
export class Judge {
  /** The weights for each count of stones in play, blended from the phases when they are first needed. */
  private readonly blends: (Int32Array | undefined)[]

  constructor(
    private readonly tree: Tree,
    private readonly weights: Weights,
  ) {
    this.blends = new Array(weights.stones + 1).fill(undefined)
  }

  /** The score of a position for the player to move. */
  estimate(node: Node): number {
    const { lead, stones, turn } = node
    const inPlay = Math.min(stones, this.weights.stones)
    const blend = this.blends[inPlay] ?? this.blend(inPlay)
    const sides = this.rateSide(blend, node, turn, 0) + this.rateSide(blend, node, opponentOf(turn), 1)
    return guessedScore(blend[TEMPO]! + lead * (UNIT + blend[LEAD]!) + sides, lead, stones)
  }

  private rateSide(blend: Int32Array, node: Node, player: Player, side: number): number {
    const { tree, weights } = this
    const { width, cap } = weights
    const { pits } = node
    const store = storeOf(pits, player)
    const threats = tableOf(weights, side, 0)
    let sum = blend[threats + cellOf(tree.threatOf(node, player), cap)]!
    let row = 0
    for (let toStore = 1, table = threats; toStore <= width; toStore++) {
      const stones = toStore <= tree.width ? pits[store - toStore]! : 0
      table += cap + 2
      sum += blend[table + cellOf(stones, cap)]!
      row += stones
    }
    for (let toStore = width + 1; toStore <= tree.width; toStore++) row += pits[store - toStore]!
    const tuzdyk = node.tuzdyks[opponentOf(player)]
    if (tuzdyk !== null && width > 0) sum += blend[tableOf(weights, side, store - tuzdyk) + tuzdykCell(cap)]!
    return sum + row * blend[ROW + side]!
  }

  private blend(inPlay: number): Int32Array {
    const [phase, share] = phaseOf(this.weights, inPlay)
    const below = this.weights.phases[phase]!
    const above = this.weights.phases[phase + 1]!
    const blend = new Int32Array(below.length)
    for (let index = 0; index < blend.length; index++)
      blend[index] = Math.round(below[index]! + share * (above[index]! - below[index]!))
    this.blends[inPlay] = blend
    return blend
  }
}
