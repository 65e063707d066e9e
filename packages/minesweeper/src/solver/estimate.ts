import { type Board, OPEN, UNKNOWN } from './board'

const ROUNDS = 20

/** A large board gets fewer rounds, so that they visit no more cells than this in all. */
const MAX_VISITS = 3_000_000

/** An estimate is never this near to 0 or 1, which would pass for a proof. */
const MARGIN = 0.001

/** The work of an estimate. A position always gets one, so only a whole game is charged for it. */
export function estimateNodes({ kinds }: Board): number {
  return Math.min(ROUNDS * kinds.length, MAX_VISITS)
}

/** Scales the odds of some cells towards holding `mines`. */
function fit(risks: Float64Array, cells: readonly number[], mines: number): void {
  let expected = 0
  for (const cell of cells) expected += risks[cell]!
  for (const cell of cells) {
    const mined = (risks[cell]! * mines) / expected
    const clear = ((1 - risks[cell]!) * (cells.length - mines)) / (cells.length - expected)
    risks[cell] = Math.min(Math.max(mined / (mined + clear), MARGIN), 1 - MARGIN)
  }
}

/**
 * Rough mine probabilities by cell, in linear time, for a position too complex to count. This is iterative proportional
 * fitting: each clue in turn, and then the mine count, scales the odds of its cells towards the mines that it needs.
 */
export function estimateRisks(board: Board): Float64Array {
  const { kinds, unknownAround, missing } = board
  const risks = new Float64Array(kinds.length).fill(0.5)
  const unknown = board.cellsOf(UNKNOWN)
  for (let round = 0; round < ROUNDS && round * kinds.length < MAX_VISITS; round++) {
    fit(risks, unknown, board.mines)
    for (let at = 0; at < kinds.length; at++) {
      if (kinds[at] === OPEN && unknownAround[at] !== 0) fit(risks, board.around(at), missing[at]!)
    }
  }
  return risks
}
