import { timeline } from '@parlor/core'
import { engine } from '../engine'
import type { RevealedEvent } from '../model/events'
import type { MinesweeperState, Position } from '../model/state'
import { chordTargets } from '../rules/chords'
import { type Board, boardOf, MINE, SAFE, UNKNOWN } from './board'
import { type GameBudget, readGameBudget, type SolverLimits, searchInGame } from './budget'
import { deduce } from './clue-logic'
import { Counter, riskByCell } from './counter'
import type { Reason } from './explain'
import { safestCell } from './guess/choose'
import { type Hint, safeHint } from './hint'
import { proveMine } from './mine-proof'

/**
 * `'safe'` if a click could not hit a mine. `'needless-guess'` if it could while another cell was safe, or if it was
 * certain to. Otherwise `'guess'`.
 */
export type MoveKind = 'safe' | 'guess' | 'needless-guess'

/** A reveal or a chord that opened something, judged by what the player could see just before it. */
export interface ReviewedMove {
  /** Its place among the record's actions. `timeline(engine, record).at(index)` is the position that it was made in. */
  readonly index: number
  /** Whether it took a risk, and whether it had to. */
  readonly kind: MoveKind
  /** The cell that it opened. For a chord, the riskiest of those that it opened. {@link review} always gives it. */
  readonly cell?: Position
  /** The mine probability of `cell`. */
  readonly risk: number
  /** The mine probability of the safest unopened cell, flagged or not. */
  readonly leastRisk: number
  /** Where `leastRisk` is 0 and `risk` is not, a cell that was safe instead, with its proof. */
  readonly better?: Hint
  /** Where `risk` is 1, the proof of that very mine, whose place is its `mines[0]`. */
  readonly reason?: Reason
}

/** The verdict on a game. It is plain JSON. */
export interface Review<Move extends ReviewedMove = ReviewedMove> {
  /** In the order in which they were played. */
  readonly moves: readonly Move[]
  /** For a lost game, whether its last click was a `'needless-guess'`; otherwise `null`. */
  readonly avoidable: boolean | null
}

type Verdict = Omit<ReviewedMove, 'index'> & { readonly cell: Position }

/** Follows a game. What it has proved stays proved, so that most clicks are known to be safe with no counting. */
class Reviewer {
  private readonly board: Board
  private readonly counter: Counter

  constructor(
    first: MinesweeperState,
    private readonly budget: GameBudget,
  ) {
    this.board = boardOf(first.cells, first.mines)
    this.counter = new Counter(this.board)
  }

  /** Takes in the cells of a `revealed` event. */
  see({ cells, counts }: RevealedEvent): void {
    const { board } = this
    cells.forEach(
      (index, i) => void board.open(board.cellAt(Math.floor(index / board.cols), index % board.cols), counts[i]!),
    )
  }

  /** Judges the opening of `targets` in the position `before`, all of which it has seen. */
  judge(before: MinesweeperState, targets: readonly Position[]): Verdict {
    const { board, counter } = this
    const { row, col } = targets[0]!
    const safeMove: Verdict = { kind: 'safe', cell: { row, col }, risk: 0, leastRisk: 0 }
    if (before.layout === null && before.firstClick !== 'any') return safeMove
    const cells = targets.map((target) => board.cellAt(target.row, target.col))
    const areSafe = (): boolean => cells.every((cell) => board.kinds[cell] === SAFE)
    if (!areSafe()) deduce(board)
    if (areSafe()) return safeMove

    const risks = this.paid(() => this.countRisks())
    const riskOf = (cell: number): number =>
      board.kinds[cell] === UNKNOWN ? risks[cell]! : Number(board.kinds[cell] === MINE)
    const riskiest = cells.reduce((worst, cell) => (riskOf(cell) > riskOf(worst) ? cell : worst))
    const risk = riskOf(riskiest)
    if (risk === 0) return safeMove
    const leastRisk = board.kinds.includes(SAFE) ? 0 : risks[safestCell(board, risks)]!
    const seen = (): Board => boardOf(before.cells, before.mines)
    return {
      kind: leastRisk === 0 || risk === 1 ? 'needless-guess' : 'guess',
      cell: board.positionOf(riskiest),
      risk,
      leastRisk,
      ...(leastRisk === 0 && { better: this.paid(() => safeHint(before, counter)) }),
      ...(risk === 1 && { reason: this.paid(() => proveMine(seen(), riskiest, counter)) }),
    }
  }

  /** The mine probability by cell. Each cell that it shows to be certain is marked on the board. */
  private countRisks(): Float64Array {
    const { board, counter } = this
    const risks = riskByCell(board, counter.count(board, counter.cluesOf(board))!)
    for (let cell = 0; cell < risks.length; cell++) {
      if (board.kinds[cell] === UNKNOWN && risks[cell]! % 1 === 0) board.prove(cell, risks[cell] === 0 ? SAFE : MINE)
    }
    return risks
  }

  /** Runs one search with a position's budget, and charges it and its reading of the board to the game's. */
  private paid<T>(search: () => T): T {
    return searchInGame(this.budget, this.counter, this.board.kinds.length, search)
  }
}

/**
 * Judges each click of a played game from what the player could see: whether it was safe, a guess that could not be
 * helped, or a needless one. Flags are not trusted. A first click that the rules keep clear is safe, and one on a fixed
 * layout is a guess.
 *
 * @param record - A game as `store.save()` returns it. It is checked, so it may come from anywhere.
 * @param limits - `nodes` is the work allowed for each position.
 *
 * @throws `invalid-record` for a record that does not replay; `invalid-options` for bad limits; `too-large` for a
 * position that is too large to count exactly, or a game with too many large ones.
 * @example
 * ```ts
 * import { createStore, engine } from '@parlor/minesweeper'
 * import { review } from '@parlor/minesweeper/solver'
 *
 * const store = createStore(engine, { layout: ['..*.'], start: { row: 0, col: 0 } })
 * store.dispatch({ type: 'reveal', row: 0, col: 2 })
 *
 * const { moves, avoidable } = review(store.save())
 * avoidable // => true
 * moves[0]?.reason?.clues // => [{ row: 0, col: 1 }]
 * moves[0]?.better?.action // => { type: 'reveal', row: 0, col: 3 }
 * ```
 */
export function review(
  record: unknown,
  limits: SolverLimits = {},
): Review<ReviewedMove & Required<Pick<ReviewedMove, 'cell'>>> {
  const budget = readGameBudget(limits)
  const moments = timeline(engine, record)
  let before = moments.at(0)!.state
  const reviewer = new Reviewer(before, budget)
  const moves: (ReviewedMove & Verdict)[] = []
  let index = -1
  for (const { state, action, events } of moments) {
    const [first] = events
    if (action && first && first.type !== 'marked') {
      moves.push({
        index,
        ...reviewer.judge(before, action.type === 'chord' ? chordTargets(before, action) : [action]),
      })
      if (first.type === 'revealed') reviewer.see(first)
    }
    before = state
    index++
  }
  return { moves, avoidable: before.status === 'lost' ? moves.at(-1)?.kind === 'needless-guess' : null }
}
