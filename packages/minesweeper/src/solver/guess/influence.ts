/**
 * Fifty-fifties that may yet form. A layout that holds one is lost half the time anyway, so it costs less to die in it,
 * and a guess on one of its own cells takes that chance now at no extra risk.
 */
import { type Clue, OPEN, UNKNOWN } from '../board'
import { spend } from '../budget'
import { riskByCell } from '../counter'
import { ratio } from '../wide'
import type { Dilemma, Move } from './dilemma'
import { pairWatchers } from './fifty'

/** A fifty-fifty that is less likely than about this is not worth a count. */
const NEGLIGIBLE = 0.004

/** Threats overlap, and the look-ahead sees part of their effect, so only this share counts. Fitted with its costs. */
const TRUST_IN_PAIRS = 0.68
const TRUST_IN_SQUARES = 0.52

/** Two cells with one mine, or a square with two on a diagonal. */
interface Threat {
  /** Each is next to the one before, so that they alternate between mine and safe. */
  readonly cells: readonly number[]
  /** The cells that could tell which is which, unless they are all mines. */
  readonly watchers: readonly number[]
}

/** Visits every threat that no open cell watches, and that is likely enough to matter. There may be millions. */
function forEachThreat(
  { board: { kinds, width }, cells: unknown, risks }: Dilemma,
  visit: (threat: Threat) => void,
): void {
  const isUnknown = (cell: number): boolean => kinds[cell] === UNKNOWN
  function offer(cells: number[], around: number[], roughChance: number): void {
    let chance = roughChance
    for (const cell of around) chance *= kinds[cell] === UNKNOWN ? risks[cell]! : Number(kinds[cell] !== OPEN)
    if (chance > NEGLIGIBLE && cells.every(isUnknown)) visit({ cells, watchers: around.filter(isUnknown) })
  }

  for (const cell of unknown) {
    const [right, below, across] = [cell + 1, cell + width, cell + width + 1]
    offer([cell, right], pairWatchers(cell, 1, width), risks[cell]! + risks[right]!)
    offer([cell, below], pairWatchers(cell, width, 1), risks[cell]! + risks[below]!)
    const corners = [cell - width - 1, right - width + 1, below + width - 1, across + width + 1]
    offer([cell, right, across, below], corners, risks[cell]! * risks[across]! + risks[right]! * risks[below]!)
  }
}

/** What holds if a threat comes true. */
function cluesOf({ cells, watchers }: Threat): Clue[] {
  const alternating = cells.slice(1).map((cell, index) => ({ cells: [cells[index]!, cell], mines: 1 }))
  return [...alternating, { cells: watchers, mines: watchers.length }]
}

/** For each move, the share by which possible fifty-fifties raise its worth. */
export function influenceOn(dilemma: Dilemma, moves: readonly Move[]): number[] {
  const { board, counter, clues, odds, risks } = dilemma
  const isRemote = (cell: number): boolean => risks[cell] === odds.restRisk && !moves.some((move) => move.cell === cell)
  const bonuses = moves.map(() => 0)
  const risksGiven = new Float64Array(risks.length)
  forEachThreat(dilemma, (threat) => {
    if (threat.cells.every(isRemote) && threat.watchers.every(isRemote)) return
    spend(counter, risks.length >> 4)
    const given = counter.count(board, [...clues, ...cluesOf(threat)])
    if (!given) return
    const loss = ratio(given.share, odds.share) / 2
    riskByCell(board, given, risksGiven)
    const trust = threat.cells.length > 2 ? TRUST_IN_SQUARES : TRUST_IN_PAIRS
    moves.forEach(({ cell, safety }, index) => {
      const forfeit = threat.cells.includes(cell) ? 0 : loss * (1 - risksGiven[cell]!)
      bonuses[index]! += trust * ((safety - forfeit) / (safety * (1 - loss)) - 1)
    })
  })
  return bonuses
}
