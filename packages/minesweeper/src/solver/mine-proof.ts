/** Says why one cell is certainly a mine, by as few numbers as it can find, which need nothing else to be proved. */
import { type Board, type Clue, OPEN } from './board'
import { ifAffordable, spend } from './budget'
import type { Counter } from './counter'
import { explain, proofParams, type Reason } from './explain'

/** A clue as the player sees it, with all its unopened neighbours. */
type SeenClue = Clue & { readonly at: number }

const PROOF_KINDS = ['clue', 'pair'] as const

/** Whether the clues leave no way for the cell to be safe, whatever the mine count. */
function force(clues: readonly Clue[], cell: number, counter: Counter): boolean {
  const supposed = [{ cells: [cell], mines: 0 }, ...clues]
  counter.graph.clear()
  return counter.split(supposed).some((part) => !counter.graph.trace(part, supposed, counter))
}

/** The clues that a cell is connected to through unopened cells, nearest first. */
function* cluesFrom(board: Board, cell: number): Generator<SeenClue> {
  const cells = new Set([cell])
  const met = new Set<number>()
  for (const reached of cells) {
    for (const at of board.around(reached, 255)) {
      if (board.kinds[at] !== OPEN || met.has(at)) continue
      met.add(at)
      const clue = { at, cells: board.around(at), mines: board.missing[at]! }
      for (const other of clue.cells) cells.add(other)
      yield clue
    }
  }
}

/** The nearest clues, in doubling numbers, until they force the mine; `undefined` if it takes the mine count too. */
function nearestProof(board: Board, cell: number, counter: Counter): SeenClue[] | undefined {
  const clues: SeenClue[] = []
  let enough = 8
  for (const clue of cluesFrom(board, cell)) {
    spend(counter, 32)
    if (clue.mines === clue.cells.length && clue.cells.includes(cell)) return [clue]
    if (clues.push(clue) < enough) continue
    if (force(clues, cell, counter)) return clues
    enough *= 2
  }
  return force(clues, cell, counter) ? clues : undefined
}

/** Drops each clue that the proof can do without, the furthest first, for as long as the budget lasts. */
function prune(proof: readonly SeenClue[], cell: number, counter: Counter): readonly SeenClue[] {
  let kept = proof
  ifAffordable(() => {
    for (const clue of [...proof].reverse()) {
      const rest = kept.filter((other) => other !== clue)
      if (force(rest, cell, counter)) kept = rest
    }
  })
  return kept
}

/** The proof for a cell that counting has shown to be a mine, on a board on which nothing is proved yet. */
export function proveMine(board: Board, cell: number, counter: Counter): Reason {
  const found = ifAffordable(() => nearestProof(board, cell, counter))
  const proof = found && prune(found, cell, counter).map(({ at }) => at)
  const clues = proof?.sort((a, b) => a - b) ?? board.cellsOf(OPEN).filter((at) => board.unknownAround[at] !== 0)
  const kind = proof ? (PROOF_KINDS[proof.length - 1] ?? 'frontier') : 'mine-count'
  const shown = clues.map((at) => board.missing[at]!)
  const params = { risk: 1, ...proofParams(kind, shown) }
  return {
    kind,
    clues: clues.map((at) => board.positionOf(at)),
    mines: [board.positionOf(cell)],
    params,
    text: explain(kind, params),
  }
}
