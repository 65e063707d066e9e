import { gameOver } from '@parlor/core/internal'
import type { FlagAction, RevealAction } from '../model/actions'
import type { Position } from '../model/state'
import { readFirstClick } from '../play/board'
import { type Board, boardOf, contradiction, MINE, OPEN } from './board'
import { POSITION_NODES, readNodes, type SolverLimits } from './budget'
import { deduce } from './clue-logic'
import { Counter } from './counter'
import { decide, firstCell } from './decide'
import { explain, proofParams, type Reason, type ReasonKind } from './explain'
import { findSafeCells, type SafeCells } from './find-safe-cells'
import { inPosition, readPosition, type SolverView } from './position'

/** The next move, and why. */
export interface Hint {
  /** A reveal, ready for `step`; or a `flag` action if the cell to reveal is flagged, to take that flag off first. */
  readonly action: RevealAction | FlagAction
  /** The probability that the action's cell is a mine. It is 0 only if the cell is certain to be safe. */
  readonly mineProbability: number
  /** `false` if the position was too large to count, so that `mineProbability` is an estimate. */
  readonly exact: boolean
  /** The proof, or why this is the best guess. */
  readonly reason: Reason
}

interface Proof {
  readonly kind: ReasonKind
  readonly safe: readonly number[]
  readonly clues: readonly number[]
}

function touching(board: Board, cells: Iterable<number>, kind: number): number[] {
  const found = new Set<number>()
  for (const cell of cells)
    for (const step of board.steps) if (board.kinds[cell + step] === kind) found.add(cell + step)
  return [...found]
}

/** A proof stops at its first safe cell, and so could rest on numbers that others contradict. This reads them all. */
function checkClues(board: Board): void {
  deduce(board)
  if (board.mines < 0 || board.mines > board.unknown) contradiction()
}

/** The first safe cells that clue logic finds. A mine that took a pair to prove brings that pair into the proof. */
function clueProof(board: Board): Proof | undefined {
  const pairFor = new Map<number, readonly number[]>()
  let proof: Proof | undefined
  deduce(board, (direct, safe, mines) => {
    if (safe.length === 0) {
      if (direct.length > 1) for (const mine of mines) pairFor.set(mine, direct)
      return false
    }
    const clues = new Set(direct)
    for (const clue of clues) {
      for (const cell of board.around(clue, 255)) for (const other of pairFor.get(cell) ?? []) clues.add(other)
    }
    proof = { kind: clues.size > 1 ? 'pair' : 'clue', safe, clues: [...clues] }
    return true
  })
  return proof
}

function positions(board: Board, list: readonly number[]): Position[] {
  return [...list].sort((a, b) => a - b).map((cell) => board.positionOf(cell))
}

function advise(cells: SolverView['cells'], { row, col }: Position, reason: Omit<Reason, 'text'>): Hint {
  const isFlagged = cells[row]![col] === 'flag'
  const params = isFlagged ? { ...reason.params, flagged: true } : reason.params
  return {
    action: { type: isFlagged ? 'flag' : 'reveal', row, col },
    mineProbability: params.risk,
    exact: reason.kind !== 'estimate',
    reason: { ...reason, params, text: explain(reason.kind, params) },
  }
}

function adviseProof(cells: SolverView['cells'], board: Board, { kind, safe, clues: proving }: Proof): Hint {
  const clues = positions(board, proving)
  const shown = clues.map(({ row, col }) => cells[row]![col] as number)
  const mines = positions(board, kind === 'mine-count' ? board.cellsOf(MINE) : touching(board, proving, MINE))
  const params = { risk: 0, ...proofParams(kind, shown), ...(kind === 'mine-count' && { minesLeft: board.mines }) }
  return advise(cells, board.positionOf(safe[0]!), { kind, clues, mines, params })
}

/** What `hint` gives in a sound position that has a safe cell. Throws `too-large` past the counter's budget. */
export function safeHint({ cells, mines }: SolverView, counter: Counter): Hint {
  const board = boardOf(cells, mines)
  return adviseProof(cells, board, clueProof(board) ?? (findSafeCells(board, counter) as SafeCells))
}

/**
 * The best next move, from the view alone. If any cell is safe, it gives the one with the simplest proof. Otherwise it
 * gives the guess that it expects to win most often, which is not always the safest cell. Past its budget it estimates.
 *
 * @param view - A game's view, or what `parseView` returned. Pass no state: the solver must not see the mines.
 * @param limits - `nodes` is the work allowed before it estimates.
 * @throws `game-over` if the game has ended; `invalid-state` for a malformed position, or one that it finds no layout
 * to fit; `invalid-options` for bad limits.
 * @example
 * ```ts
 * import { createGame, view } from '@parlor/minesweeper'
 * import { hint } from '@parlor/minesweeper/solver'
 *
 * const { action, reason } = hint(view(createGame({ layout: ['.*..'], start: { row: 0, col: 0 } })))
 * action // => { type: 'reveal', row: 0, col: 2 }
 * reason.kind // => 'mine-count'
 * reason.mines // => [{ row: 0, col: 1 }]
 * ```
 */
export function hint(view: SolverView, limits: SolverLimits = {}): Hint {
  const { cells, mines } = readPosition(view)
  const firstClick = inPosition(() => readFirstClick(view.firstClick === undefined ? 'any' : view.firstClick))
  const nodes = readNodes(limits) ?? POSITION_NODES
  checkClues(boardOf(cells, mines))
  const board = boardOf(cells, mines)
  if (board.mines < mines || board.unknown === mines) throw gameOver()
  if (board.safe.length > 0) contradiction()

  if (board.unknown === board.rows * board.cols) {
    const risk = firstClick === 'any' ? mines / board.unknown : 0
    const first = firstCell(board.rows, board.cols, firstClick)
    return advise(cells, first, { kind: 'first-click', clues: [], mines: [], params: { risk } })
  }

  const found = clueProof(board) ?? decide(board, new Counter(board, nodes))
  if ('safe' in found) return adviseProof(cells, board, found)
  const { kind, cell, ...params } = found
  const clues = positions(board, touching(board, [cell], OPEN))
  return advise(cells, board.positionOf(cell), { kind, clues, mines: [], params })
}
