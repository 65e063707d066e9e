import { guessedScore, UNIT } from '../score'
import { type Node, SUM, type Tree, TUZDYK } from '../trees/tree'
import {
  ENTRIES,
  entryOf,
  FIELDS,
  FILLED,
  type LookUp,
  PATTERN,
  PITS,
  PREY,
  placeOf,
  REACH,
  TRAITS,
  TUZDYKS,
} from './look-up'
import { filledOf, patternOf, spillOf, waitsOf } from './traits'
import { LEAD, ROW, SPILL, STONES, TEMPO, THREAT, THREATS, WAITS } from './weights'

/** Where the mover's tables are in a blend. The opponent's follow each. */
const BY_THREAT = placeOf(THREAT, 0)
const BY_THREATS = placeOf(THREATS, 0)
const BY_STONES = placeOf(STONES, 0)
const BY_WAITS = placeOf(WAITS, 0)
const BY_SPILL = placeOf(SPILL, 0)
const BY_NEAR_PATTERN = placeOf(PATTERN, 0)
const BY_FAR_PATTERN = placeOf(PATTERN + 1, 0)
const BY_TUZDYK = placeOf(TUZDYKS, 0)
const BY_PITS = placeOf(PITS, 0)

/** Guesses the final margin of a position, as a sum of fitted terms. */
export class Evaluator {
  /** What `rateRow` last found of a row, beside its worth. */
  private reach = 0
  private prey = 0
  private filled = 0

  constructor(
    private readonly tree: Tree,
    private readonly lookUp: LookUp,
  ) {}

  /** The score of a position for the player to move. */
  evaluate(node: Node): number {
    const { tree, lookUp } = this
    const { blends } = lookUp
    const own = tree.rowOf(node, 0)
    const other = own + tree.rowCells
    const stones = tree.stonesOf(node)
    const inPlay = Math.min(stones, blends.length - 1)
    const blend = blends[inPlay] ?? lookUp.blend(inPlay)
    let sum = this.rateRow(blend, 0, own)
    const { reach, prey, filled } = this
    sum += this.rateRow(blend, 1, other)
    const { landsAtHome } = lookUp.rule
    sum += this.rateThreats(blend, 0, reach & (landsAtHome ? prey : this.prey), other)
    sum += this.rateThreats(blend, 1, this.reach & (landsAtHome ? this.prey : prey), own)
    sum += blend[FILLED + 10 * filled + this.filled]!
    const lead = tree.leadOf(node)
    return guessedScore(sum + blend[TEMPO]! + lead * (UNIT + blend[LEAD]!), lead, stones)
  }

  /** Rates the row that begins at the cell `row`, which is the mover's (side 0) or the opponent's. */
  private rateRow(blend: Int16Array, side: number, row: number): number {
    const { cells, width } = this.tree
    const { pits } = this.lookUp
    const offset = side * ENTRIES
    let sum = 0
    let traits = 0
    let reach = 0
    let prey = 0
    for (let pit = 0; pit < width; pit++) {
      const count = entryOf(cells[row + pit]!)
      const at = (pit * ENTRIES + count) * FIELDS
      sum = (sum + blend[BY_PITS + offset + 2 * pit * ENTRIES + count]!) | 0
      traits = (traits + pits[at + TRAITS]!) | 0
      reach |= pits[at + REACH]!
      prey |= pits[at + PREY]!
    }
    this.reach = reach
    this.prey = prey
    this.filled = filledOf(traits)
    const stones = cells[row + width + SUM]!
    return (
      sum +
      stones * blend[ROW + side]! +
      blend[BY_STONES + offset + entryOf(stones)]! +
      blend[BY_WAITS + offset + entryOf(waitsOf(traits))]! +
      blend[BY_SPILL + offset + entryOf(spillOf(traits))]! +
      blend[BY_NEAR_PATTERN + offset + patternOf(traits, 0)]! +
      blend[BY_FAR_PATTERN + offset + patternOf(traits, 1)]! +
      blend[BY_TUZDYK + offset + cells[row + width + TUZDYK]!]!
    )
  }

  /** Rates a side's threats, a bit each, against the row that begins at the cell `row`. */
  private rateThreats(blend: Int16Array, side: number, threats: number, row: number): number {
    let largest = 0
    let count = 0
    for (let left = threats; left !== 0; count++) {
      const bit = 31 - Math.clz32(left)
      largest = Math.max(largest, this.lookUp.rule.sizeOf(this.tree, row, bit))
      left ^= 1 << bit
    }
    return blend[BY_THREAT + side * ENTRIES + entryOf(largest)]! + blend[BY_THREATS + side * ENTRIES + count]!
  }
}
