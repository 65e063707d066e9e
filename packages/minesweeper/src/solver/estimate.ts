import { type Board, UNKNOWN } from './board'

const ROUNDS = 20

/** An estimate is never this near to 0 or 1, which would pass for a proof. */
const MARGIN = 0.001

/**
 * Rough mine probabilities by cell, in linear time, for a position too tangled to count. This is iterative proportional
 * fitting: each clue in turn, and then the mine count, scales the odds of its cells towards the mines that it needs.
 */
export function estimateRisks(board: Board): Float64Array {
  const risks = new Float64Array(board.kinds.length).fill(0.5)
  const clues = [{ cells: board.cellsOf(UNKNOWN), mines: board.mines }, ...board.clues()]
  for (let round = 0; round < ROUNDS; round++) {
    for (const { cells, mines } of clues) {
      const expected = cells.reduce((sum, cell) => sum + risks[cell]!, 0)
      for (const cell of cells) {
        const mined = (risks[cell]! * mines) / expected
        const clear = ((1 - risks[cell]!) * (cells.length - mines)) / (cells.length - expected)
        risks[cell] = Math.min(Math.max(mined / (mined + clear), MARGIN), 1 - MARGIN)
      }
    }
  }
  return risks
}
