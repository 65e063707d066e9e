/** Quick measures of a cell, which take its neighbours as independent. They pick the moves that are worth counting. */
import type { Board } from '../board'

/** How much more a guess is worth for being sure to show no further mine, which clears all its neighbours. */
const CLEARING_BONUS = 0.15

/** The chance that a cell's neighbours in doubt are all clear, or all `mined`. It is 1 if none is in doubt. */
export function chanceOfAll(
  { steps, unknownAround }: Board,
  risks: Float64Array,
  cell: number,
  mined: boolean,
): number {
  let chance = 1
  for (let i = 0; i < 8; i++) {
    if ((unknownAround[cell]! & (1 << i)) === 0) continue
    const risk = risks[cell + steps[i]!]!
    if (risk > 0 && risk < 1) chance *= mined ? risk : 1 - risk
  }
  return chance
}

/** A guess's safety, with a bonus for its chance to clear its neighbours; 0 if it has none left to tell of. */
export function guessScore(board: Board, risks: Float64Array, cell: number): number {
  const allClear = chanceOfAll(board, risks, cell, false)
  return allClear === 1 ? 0 : (1 - risks[cell]!) * (1 + CLEARING_BONUS * allClear)
}

/** The few cells of the highest score. Of those that tie, as mirror images do, it keeps the first. */
export class Shortlist {
  readonly cells: number[] = []
  readonly scores: number[] = []

  constructor(private readonly size: number) {}

  /** Enters a cell in its place, if its score is positive and high enough. */
  add(cell: number, score: number): void {
    const { cells, scores, size } = this
    let place = scores.length
    while (place > 0 && scores[place - 1]! < score) place--
    if (place === size || score === 0 || (place > 0 && scores[place - 1] === score)) return
    for (let i = Math.min(scores.length, size - 1); i > place; i--) {
      cells[i] = cells[i - 1]!
      scores[i] = scores[i - 1]!
    }
    cells[place] = cell
    scores[place] = score
  }
}
