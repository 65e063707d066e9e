/** The numbers beside the balls. */

import { describe, figure } from '@parlor/core/internal'
import { MAX_HANDICAP } from '../../model/limits'
import { perfectScore, type Rules } from '../../model/variants'
import { tally } from '../../rules/scoring'
import { type Draft, finalScore, isFinished } from './draft'
import { plainMarks } from './marks'
import { refuseText } from './misreading'

/** A number up to this is no sign that a column holds games. */
export const LOW_SCORE = 20

/** With no header to say so, a number below this is taken for no game's score and no average. */
export const LOW_GAME = 50

/** Whether a cell says that it has no value, as a database or a statistics package writes that. */
export function isNothing(cell: string): boolean {
  return (
    cell === '' ||
    (cell.length > 1 &&
      cell.length < 5 &&
      (cell > ':' || cell[0] === '#') &&
      /^(?:#?n\/?a|nan|null|none|nil|\\n)$/i.test(cell))
  )
}

/** The whole number in a cell, which may have a thousands separator or a fraction of zero. */
export function wholeNumber(cell: string): number | undefined {
  if (cell === '') return undefined
  if (/^\d{1,9}$/.test(cell)) return Number(cell)
  const [, digits] = /^\+?(\d{1,3}[,. ]\d{3}|\d{1,9})(?:[.,]00?)?$/.exec(plainMarks(cell)) ?? []
  return digits === undefined ? undefined : Number(digits.replace(/\D/, ''))
}

/** Whether a cell holds a number that is likely to be the score of a game. */
export function isLikelyScore(rules: Rules, cell: string): boolean {
  const number = wholeNumber(cell) ?? 0
  return number > LOW_SCORE && number <= perfectScore(rules)
}

/** The score of a game that has no balls to check it by. */
export function readScore(rules: Rules, cell: string): number {
  if (cell === '') refuseText('There is no score.')
  const score = wholeNumber(cell)
  const perfect = perfectScore(rules)
  if (score !== undefined && score <= perfect) return score
  return refuseText(`A score is a whole number from 0 to ${perfect}; got ${describe(cell)}.`)
}

/** The handicap in a cell, or `undefined` if it has none. */
export function handicapIn(cell: string): number | undefined {
  if (isNothing(cell) || cell === '-') return undefined
  const handicap = wholeNumber(cell)
  if (handicap !== undefined && handicap <= MAX_HANDICAP) return handicap
  return refuseText(`A handicap is a whole number from 0 to ${figure(MAX_HANDICAP)}; got ${describe(cell)}.`)
}

/** The totals of the frames whose bonus is known. */
export function runningTotals(draft: Draft): number[] {
  const { points, settled } = tally(draft.rules, draft)
  let total = 0
  return points.slice(0, settled).map((score) => {
    total += score
    return total
  })
}

/** Whether some cells are the running totals that a score card shows under these balls. */
export function areRunningTotals(draft: Draft, cells: readonly string[]): boolean {
  const totals = runningTotals(draft)
  const score = finalScore(draft)
  return cells.length > 1 && cells.every((cell, frame) => wholeNumber(cell) === (totals[frame] ?? score))
}

/** Whether a number is the score, with or without the handicap, or in mid-game the last running total. */
export function isTotalOf(draft: Draft, total: number | undefined, handicap = 0): boolean {
  const fits = (score: number | undefined): boolean =>
    score !== undefined && (total === score || total === score + handicap)
  return fits(finalScore(draft)) || (!isFinished(draft) && fits(runningTotals(draft).at(-1)))
}

/** The draft, unless a total that is written beside it disagrees. */
export function withTotal(draft: Draft, cell: string, handicap = 0): Draft {
  if (isNothing(cell) || isTotalOf(draft, wholeNumber(cell), handicap)) return draft
  const score = finalScore(draft)
  const withHandicap = handicap ? `, or ${score + handicap} with the handicap` : ''
  return refuseText(`The total is ${wholeNumber(cell) ?? describe(cell)}, but the balls make ${score}${withHandicap}.`)
}

/** Checks the scores beside a game's frames, which may run up to its total, repeat it, or add up to it. */
export function checkFrameScores(draft: Draft, cells: readonly string[], handicap: number | undefined): void {
  const scores = cells.map(wholeNumber).filter((score) => score !== undefined)
  const sum = scores.reduce((total, score) => total + score, 0)
  if (sum > 0 && !isTotalOf(draft, sum)) withTotal(draft, `${Math.max(...scores)}`, handicap)
}
