/**
 * How fifty-fifties that may yet form bear on a guess. A layout that holds one is lost half the time anyway, so it costs
 * less to die in it, and a guess on one of its own cells takes that chance now at no extra risk.
 */
import { spend } from '../budget'
import { riskByCell } from '../counter'
import { ratio } from '../wide'
import type { Dilemma, Move } from './dilemma'
import { promiseOf, Shortlist } from './promise'
import { cluesOf, forEachThreat } from './threats'

/**
 * The shares by which threats raise a move's worth, were each the only one. They are summed by kind, since they overlap
 * and so deserve less than full trust.
 */
export type Influence = [ownPairs: number, ownSquares: number, otherPairs: number, otherSquares: number]

/** How far a cell's promise rises for being sure to lie in a fifty-fifty. */
const THREAT_BONUS = 0.6

/** The guesses that are most worth counting. */
export function promisingMoves(dilemma: Dilemma, count: number): Move[] {
  const { board, cells, risks } = dilemma
  const threatened = new Float64Array(risks.length)
  forEachThreat(dilemma, (threat) => {
    for (const cell of threat.cells) threatened[cell] = Math.max(threatened[cell]!, threat.roughChance)
  })
  const shortlist = new Shortlist(count)
  for (const cell of cells)
    shortlist.offer(cell, promiseOf(board, risks, cell) * (1 + THREAT_BONUS * Math.min(threatened[cell]!, 1)))
  return shortlist.cells.map((cell) => ({ cell, safety: 1 - risks[cell]! }))
}

/** The influence on each move. */
export function influenceOn(dilemma: Dilemma, moves: readonly Move[]): Influence[] {
  const { board, counter, clues, odds, risks } = dilemma
  const isRemote = (cell: number): boolean => risks[cell] === odds.restRisk && !moves.some((move) => move.cell === cell)
  const influences = moves.map((): Influence => [0, 0, 0, 0])
  const risksGiven = new Float64Array(risks.length)
  forEachThreat(dilemma, (threat) => {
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
      influences[index]![kind]! += (safety - forfeit) / (safety * (1 - loss)) - 1
    })
  })
  return influences
}
