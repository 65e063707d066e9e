/**
 * Fifty-fifties that may yet form. A layout that holds one is lost half the time anyway, so it costs less to die in it,
 * and a guess on one of its own cells takes the chance now at no extra risk.
 */
import { type Clue, UNKNOWN } from './board'
import { riskByCell } from './counter'
import type { Dilemma } from './dilemma'
import { blockers, pairWatchers } from './fifty'
import { ratio } from './wide'

/** A fifty-fifty that is less likely than about this is not worth a count. */
const NEGLIGIBLE = 0.005

/** Two cells with one mine, or a square with two on a diagonal, and the mines that would hide which. */
interface Threat {
  readonly cells: readonly number[]
  readonly blocked: readonly number[]
}

function threatsAt({ board, risks }: Dilemma, cell: number, threats: Threat[]): void {
  const { kinds, width } = board
  const offer = (cells: number[], watchers: number[], chance: number): void => {
    const blocked = blockers(board, watchers)
    if (blocked && blocked.reduce((all, other) => all * risks[other]!, chance) > NEGLIGIBLE)
      threats.push({ cells, blocked })
  }
  const [right, below, across] = [cell + 1, cell + width, cell + width + 1]
  if (kinds[right] === UNKNOWN) offer([cell, right], pairWatchers(cell, 1, width), risks[cell]! + risks[right]!)
  if (kinds[below] === UNKNOWN) offer([cell, below], pairWatchers(cell, width, 1), risks[cell]! + risks[below]!)
  if (kinds[right] === UNKNOWN && kinds[below] === UNKNOWN && kinds[across] === UNKNOWN) {
    const corners = [cell - width - 1, right - width + 1, below + width - 1, across + width + 1]
    offer([cell, right, across, below], corners, risks[cell]! * risks[across]! + risks[right]! * risks[below]!)
  }
}

/** What a threat supposes: its cells alternate between mine and safe, and its blockers are mines. */
function cluesOf({ cells, blocked }: Threat): Clue[] {
  const alternate = cells.slice(1).map((cell, index) => ({ cells: [cells[index]!, cell], mines: 1 }))
  return [...alternate, { cells: blocked, mines: blocked.length }]
}

/** For each candidate, the share by which possible fifty-fifties raise its worth above its plain safety. */
export function influence(dilemma: Dilemma, candidates: readonly number[]): number[] {
  const { board, counter, clues, odds, risks } = dilemma
  const threats: Threat[] = []
  for (const cell of dilemma.cells) threatsAt(dilemma, cell, threats)
  const bonuses = candidates.map(() => 0)
  for (const threat of threats) {
    const isRemote = (cell: number): boolean => risks[cell] === odds.restRisk && !candidates.includes(cell)
    if (threat.cells.every(isRemote) && threat.blocked.every(isRemote)) continue
    const given = counter.count(board, [...clues, ...cluesOf(threat)])
    if (!given) continue
    const loss = ratio(given.share, odds.share) / 2
    const risksGiven = riskByCell(board, given)
    candidates.forEach((cell, index) => {
      const safety = 1 - risks[cell]!
      const forfeit = threat.cells.includes(cell) ? 0 : loss * (1 - risksGiven[cell]!)
      bonuses[index]! += (safety - forfeit) / (safety * (1 - loss)) - 1
    })
  }
  return bonuses
}
