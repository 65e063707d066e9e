import type { Clue } from './board'
import { forEachGroup, type Odds } from './counter'
import type { Dilemma } from './dilemma'
import { ratio } from './wide'

/** A position that is only imagined: the real one, with numbers supposed for some cells. */
export interface Supposition {
  readonly clues: readonly Clue[]
  readonly odds: Odds
  readonly opened: readonly number[]
}

/** What an imagined position offers. */
export interface Outlook {
  /** How many safe cells would tell something new. */
  leads: number
  /** Roughly, the chance that no lead settles all its neighbours. */
  stall: number
  /** The two lowest risks of the cells that are not safe. */
  lowest: number
  second: number
  /** The highest {@link promise} of a guess. */
  promise: number
  promise2: number
  /** The cell to open next: the best lead, or else the most promising guess; -1 if there is none. */
  next: number
  /** The variance of the cells, summed: how much is left to find out. */
  doubt: number
}

/** How much more a guess is worth for being sure to show a 0. */
const ZERO_BONUS = 0.15

/** The positions after each number that a cell can show, with the probability of seeing that number. */
export function outcomes(
  { board, counter }: Dilemma,
  from: Supposition,
  cell: number,
  safety: number,
): [Supposition, number][] {
  const cells = board.around(cell)
  const before = [...from.clues, { cells: [cell], mines: 0 }]
  const parts = counter.split([...before, { cells, mines: 0 }])
  const opened = [...from.opened, cell]
  const found: [Supposition, number][] = []
  for (let mines = 0, left = safety; mines <= cells.length && left > 0.002; mines++) {
    const clues = [...before, { cells, mines }]
    const odds = counter.count(board, clues, parts)
    if (!odds) continue
    const chance = ratio(odds.share, from.odds.share)
    left -= chance
    found.push([{ clues, odds, opened }, chance])
  }
  return found
}

/** Looks over an imagined position. `risks` is scratch, and holds its risks afterwards. */
export function outlookOf(
  { board }: Dilemma,
  { odds, opened }: Supposition,
  extras: readonly number[],
  risks: Float64Array,
): Outlook {
  const { steps, unknownAround } = board
  const { rest, restRisk } = odds
  const outlook = {
    leads: 0,
    stall: 1,
    lowest: 0.5,
    second: 0.5,
    promise: 0.5,
    promise2: 0.5,
    next: -1,
    doubt: rest * restRisk * (1 - restRisk),
  }
  let bestLead = 0

  function rank(risk: number, count: number): void {
    if (risk === 0 || count === 0 || risk >= outlook.second) return
    outlook.second =
      count > 1 ? Math.max(risk, Math.min(outlook.lowest, outlook.second)) : Math.max(risk, outlook.lowest)
    if (count > 1 && risk < outlook.lowest) outlook.second = risk
    outlook.lowest = Math.min(outlook.lowest, risk)
  }

  function consider(cell: number): void {
    const safety = 1 - risks[cell]!
    if (safety === 1 ? opened.includes(cell) : safety * (1 + ZERO_BONUS) <= outlook.promise2) return
    let allClear = 1
    let allMined = 1
    for (let i = 0; i < 8; i++) {
      const risk = risks[cell + steps[i]!]!
      if ((unknownAround[cell]! & (1 << i)) === 0 || risk === 0 || risk === 1) continue
      allClear *= 1 - risk
      allMined *= risk
    }
    if (allMined === 1) return
    if (safety === 1) {
      outlook.leads++
      outlook.stall *= Math.max(0, 1 - allClear - allMined)
      if (allClear + allMined > bestLead) [bestLead, outlook.next] = [allClear + allMined, cell]
      return
    }
    const promise = safety * (1 + ZERO_BONUS * allClear)
    if (promise > outlook.promise && outlook.leads === 0) outlook.next = cell
    outlook.promise2 = Math.max(outlook.promise2, Math.min(promise, outlook.promise))
    outlook.promise = Math.max(outlook.promise, promise)
  }

  risks.fill(restRisk)
  rank(restRisk, rest)
  forEachGroup(odds, (cells, risk) => {
    rank(risk, cells.length)
    outlook.doubt += cells.length * risk * (1 - risk)
    for (const cell of cells) risks[cell] = risk
  })
  forEachGroup(odds, (cells) => {
    for (const cell of cells) consider(cell)
  })
  for (const cell of extras) if (risks[cell] === restRisk) consider(cell)
  return outlook
}
