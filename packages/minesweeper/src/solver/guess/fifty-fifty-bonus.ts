/**
 * How fifty-fifties that may yet form bear on a guess. A layout that holds one is lost half the time anyway, so it costs
 * less to die in it, and a guess on one of its own cells takes that chance now at no extra risk.
 */
import { spend } from '../budget'
import { riskByCell } from '../counter'
import { ratio } from '../wide-number'
import type { Move, StuckPosition } from './guess-outcomes'
import { guessScore, Shortlist } from './guess-score'
import { cluesOf, forEachPossibleFiftyFifty } from './possible-fifty-fifties'

/**
 * The shares by which these threats raise a move's worth, were each the only one. They are summed by kind, since they overlap
 * and so deserve less than full trust.
 */
export type FiftyFiftyBonus = [ownPairs: number, ownSquares: number, otherPairs: number, otherSquares: number]

/** How far a cell's guess score rises for being sure to lie in a fifty-fifty. */
const THREAT_BONUS = 0.6

/** The guesses that are most worth counting. */
export function candidateMoves(stuck: StuckPosition, count: number): Move[] {
  const { board, cells, risks } = stuck
  const threatened = new Float64Array(risks.length)
  forEachPossibleFiftyFifty(stuck, (threat) => {
    for (const cell of threat.cells) threatened[cell] = Math.max(threatened[cell]!, threat.roughChance)
  })
  const shortlist = new Shortlist(count)
  for (const cell of cells)
    shortlist.add(cell, guessScore(board, risks, cell) * (1 + THREAT_BONUS * Math.min(threatened[cell]!, 1)))
  return shortlist.cells.map((cell) => ({ cell, safety: 1 - risks[cell]! }))
}

/** The bonus on each move. */
export function fiftyFiftyBonuses(stuck: StuckPosition, moves: readonly Move[]): FiftyFiftyBonus[] {
  const { board, counter, clues, odds, risks } = stuck
  const isRemote = (cell: number): boolean => risks[cell] === odds.restRisk && !moves.some((move) => move.cell === cell)
  const bonuses = moves.map((): FiftyFiftyBonus => [0, 0, 0, 0])
  const risksGiven = new Float64Array(risks.length)
  forEachPossibleFiftyFifty(stuck, (threat) => {
    if (threat.cells.every(isRemote) && threat.watchers.every(isRemote)) return
    spend(counter, risks.length >> 4)
    const given = counter.count(board, [...clues, ...cluesOf(threat)])
    if (!given) return
    const loss = ratio(given.share, odds.share) / 2
    riskByCell(board, given, risksGiven)
    moves.forEach(({ cell, safety }, index) => {
      const isOwn = threat.cells.includes(cell)
      const forfeit = isOwn ? 0 : loss * (1 - risksGiven[cell]!)
      const kind = (isOwn ? 0 : 2) + Number(threat.cells.length > 2)
      bonuses[index]![kind]! += (safety - forfeit) / (safety * (1 - loss)) - 1
    })
  })
  return bonuses
}
