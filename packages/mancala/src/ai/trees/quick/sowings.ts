/**
 * This folder is a second copy of the commonest moves, kept because the search is several times faster with it. A
 * sowing is a few additions from a table, which the rules fill, and a capture is made in place. Anything rarer, such as
 * the end of a game, is handed back to the rules. `tree.test.ts` holds both to `step`.
 */
import { countStones, openingOf, type Pits, widthOf } from '../../../rules/board'
import { type Manner, scatter } from '../../../rules/sowing'
import { type Node, SUM, type Tree } from '../tree'

/** The table has hands of fewer stones than this. */
export const HANDS = 64
const MAX_WIDTH = 9
const MAX_STONES = 255

/** The fields of a sowing: the index in `state.pits` of its last stone, the stones that it stores, and then its rows. */
const LAST = 0
const STORED = 1
const ROWS = 2

/** Whether a board is small enough for a quick move to cost the same as on a usual one. Its cells are then bytes. */
export function isSmall(pits: Pits): boolean {
  return widthOf(pits) <= MAX_WIDTH && countStones(pits) <= MAX_STONES
}

/** For each pit and hand, what a sowing adds to each word of a node's rows. */
function tabulate({ width, rowWords, rowCells }: Tree, manner: Manner): Int32Array {
  const size = ROWS + 2 * rowWords
  const table = new Int32Array(width * HANDS * size)
  const cells = new Uint8Array(2 * rowCells)
  const words = new Int32Array(cells.buffer)
  const addRows = (pits: Pits, sign: number, at: number): void => {
    for (const side of [0, 1]) {
      const row = pits.slice(side * (width + 1), side * (width + 1) + width)
      cells.set(row, side * rowCells)
      cells[side * rowCells + width + SUM] = countStones(row)
    }
    for (let word = 0; word < words.length; word++) table[at + ROWS + word]! += sign * words[word]!
  }
  for (let pit = 0; pit < width; pit++) {
    for (let hand = 1; hand < HANDS; hand++) {
      const at = (pit * HANDS + hand) * size
      const pits = [...openingOf(width, 0).pits]
      pits[pit] = hand
      addRows(pits, -1, at)
      table[at + LAST] = scatter(pits, 0, pit, manner)
      table[at + STORED] = pits[width]!
      addRows(pits, 1, at)
    }
  }
  return table
}

/** The tables that have been made, by manner and width. None is larger than 20 kB. */
const tables = new Map<Manner, Int32Array[]>()

/** The sowings of a small board. */
export class Sowings {
  private readonly table: Int32Array
  private readonly words: Int32Array
  private readonly rowWords: number

  constructor(tree: Tree, manner: Manner) {
    const byWidth = tables.get(manner) ?? []
    tables.set(manner, byWidth)
    this.table = byWidth[tree.width] ??= tabulate(tree, manner)
    this.words = tree.words
    this.rowWords = tree.rowWords
  }

  /** The sowing of a pit that holds `hand` stones. */
  find(pit: number, hand: number): number {
    return (pit * HANDS + hand) * (ROWS + 2 * this.rowWords)
  }

  /** Where its last stone falls, as an index into the pits of a state whose mover is player 0. */
  lastOf(sowing: number): number {
    return this.table[sowing + LAST]!
  }

  /** The stones that it drops in the mover's store. */
  storedBy(sowing: number): number {
    return this.table[sowing + STORED]!
  }

  /** Writes a node's rows after it: the mover's at the word `own`, and the opponent's at `other`. */
  apply(sowing: number, node: Node, own: number, other: number): void {
    const { table, words, rowWords } = this
    for (let word = 0, at = sowing + ROWS; word < rowWords; word++, at++) {
      words[own + word] = (words[node + word]! + table[at]!) | 0
      words[other + word] = (words[node + rowWords + word]! + table[at + rowWords]!) | 0
    }
  }
}

/** Empties a pit of the row that begins at the cell `row`, and returns its stones. */
export function take({ cells, width }: Tree, row: number, pit: number): number {
  const stones = cells[row + pit]!
  cells[row + pit] = 0
  cells[row + width + SUM]! -= stones
  return stones
}
