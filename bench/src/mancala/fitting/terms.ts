import { ok } from 'node:assert/strict'
import { Budget } from '../../../../packages/mancala/src/ai/budget'
import { Evaluator } from '../../../../packages/mancala/src/ai/evaluation/evaluator'
import {
  ENTRIES,
  entryOf,
  FIELDS,
  type LookUp,
  lookUpFor,
  PREY,
  REACH,
  TRAITS,
} from '../../../../packages/mancala/src/ai/evaluation/look-up'
import { captureRuleOf } from '../../../../packages/mancala/src/ai/evaluation/threats'
import { filledOf, patternOf, spillOf, waitsOf } from '../../../../packages/mancala/src/ai/evaluation/traits'
import * as layout from '../../../../packages/mancala/src/ai/evaluation/weights'
import { treeOf } from '../../../../packages/mancala/src/ai/games'
import { guessedScore, marginOf, UNIT } from '../../../../packages/mancala/src/ai/score'
import { ROOT, SUM, type Tree, TUZDYK } from '../../../../packages/mancala/src/ai/trees/tree'
import type { Term } from '../../least-squares'
import type { State } from '../games'

/** A position as the regression sees it. */
export interface Description {
  /** How much of each weight it takes, with the phases laid end to end. */
  readonly terms: readonly Term[]
  readonly lead: number
  /** The margin that the weights so far give it. */
  readonly guess: number
}

/** One of the look-up's fields, for each pit of a row. */
function entriesOf(tree: Tree, { pits }: LookUp, side: number, field: number): number[] {
  const entries: number[] = []
  for (let pit = 0; pit < tree.width; pit++) {
    entries.push(pits[(pit * ENTRIES + entryOf(tree.cells[tree.rowOf(ROOT, side) + pit]!)) * FIELDS + field]!)
  }
  return entries
}

/** The size of each capture that a side threatens. */
function threatsOf(tree: Tree, lookUp: LookUp, side: number): number[] {
  const { rule } = lookUp
  const union = (masks: number[]): number => masks.reduce((all, mask) => all | mask)
  const bits =
    union(entriesOf(tree, lookUp, side, REACH)) &
    union(entriesOf(tree, lookUp, rule.landsAtHome ? side : 1 - side, PREY))
  const sizes: number[] = []
  for (let bit = 0; bit < 32; bit++)
    if ((bits >> bit) & 1) sizes.push(rule.sizeOf(tree, tree.rowOf(ROOT, 1 - side), bit))
  return sizes
}

function termsOf(tree: Tree, lookUp: LookUp): Term[] {
  const { weights } = lookUp
  const { width, cap } = weights
  const traits = [0, 1].map((side) => entriesOf(tree, lookUp, side, TRAITS).reduce((sum, pit) => sum + pit))
  const terms: Term[] = [
    [layout.TEMPO, 1],
    [layout.LEAD, tree.leadOf(ROOT)],
    [layout.filledCellOf(weights, filledOf(traits[0]!), filledOf(traits[1]!)), 1],
  ]
  for (const [side, ofRow] of traits.entries()) {
    const row = tree.cells.subarray(tree.rowOf(ROOT, side))
    const count = (table: number, amount: number): void => {
      terms.push([layout.tableOf(weights, side, table) + layout.cellOf(amount, cap), 1])
    }
    const threats = threatsOf(tree, lookUp, side)
    count(layout.THREAT, Math.max(0, ...threats))
    count(layout.THREATS, threats.length)
    count(layout.STONES, row[width + SUM]!)
    count(layout.WAITS, waitsOf(ofRow))
    count(layout.SPILL, spillOf(ofRow))
    for (let pit = 0; pit < width; pit++) count(layout.PIT + width - 1 - pit, row[pit]!)
    for (const triple of [0, 1])
      terms.push([layout.patternTableOf(weights, side, triple) + patternOf(ofRow, triple), 1])
    const tuzdyk = row[width + TUZDYK]!
    if (tuzdyk > 0) terms.push([layout.tableOf(weights, side, layout.PIT + width - tuzdyk) + layout.tuzdykCell(cap), 1])
    terms.push([layout.ROW + side, row[width + SUM]!])
  }
  return terms
}

/** Lists a position's terms, and checks that they add up to the search's own estimate, but for its rounding. */
export function describe(state: State, weights: layout.Weights): Description {
  const tree = treeOf(state, new Budget())
  const lookUp = lookUpFor(weights, captureRuleOf(state), tree.width)
  const [lead, stones] = [tree.leadOf(ROOT), tree.stonesOf(ROOT)]
  const [phase, blend] = layout.phaseOf(weights, lookUp.shareOf(stones))
  const size = layout.countWeights(weights)
  const terms: Term[] = []
  let sum = lead * UNIT
  let rounding = 1
  for (const [index, amount] of termsOf(tree, lookUp)) {
    terms.push([phase * size + index, (1 - blend) * amount], [(phase + 1) * size + index, blend * amount])
    sum += amount * ((1 - blend) * weights.phases[phase]![index]! + blend * weights.phases[phase + 1]![index]!)
    rounding += Math.abs(amount) / 2
  }
  const estimate = new Evaluator(tree, lookUp).evaluate(ROOT)
  ok(Math.abs(estimate - guessedScore(sum, lead, stones)) <= rounding, 'the fitter and the search agree')
  return { terms, lead, guess: marginOf(estimate) }
}
