/**
 * Clue logic: what one clue or two overlapping clues prove. Both rules stay true as more is learnt, so whatever the
 * order in which they are tried, they end at the same position. That is what lets `autoplay` match `hint`.
 */
import { type Board, contradiction, MINE, OPEN, SAFE } from './board'

/** Hears of each deduction before it is recorded, and returns `true` to stop there. */
export type OnDeduction = (clues: number[], safe: readonly number[], mines: readonly number[]) => boolean

/** For each cell of a 5×5 square, which neighbours of the centre it touches, as a mask like `unknownAround`'s. */
const TOUCHES = /* @__PURE__ */ Array.from({ length: 25 }, (_, place) =>
  [6, 7, 8, 11, 13, 16, 17, 18].reduce((mask, other, bit) => {
    const apart = Math.max(Math.abs((other % 5) - (place % 5)), Math.abs(Math.floor(other / 5) - Math.floor(place / 5)))
    return apart === 1 && place !== 12 ? mask | (1 << bit) : mask
  }, 0),
)

/** How many bits of a byte are set. */
export function bitCount(byte: number): number {
  const pairs = byte - ((byte >> 1) & 0x55)
  const nibbles = (pairs & 0x33) + ((pairs >> 2) & 0x33)
  return (nibbles + (nibbles >> 4)) & 0x0f
}

function record(board: Board, clues: number[], safe: number[], mines: number[], onDeduction?: OnDeduction): boolean {
  if (onDeduction?.(clues, safe, mines)) return true
  for (const cell of safe) board.prove(cell, SAFE)
  for (const cell of mines) board.prove(cell, MINE)
  return false
}

/** If one clue needs so many more mines than another that they fill its own cells, the other's own cells are safe. */
function tryPairs(board: Board, clue: number, onDeduction?: OnDeduction): boolean {
  const { kinds, unknownAround, missing, width } = board
  for (let place = 0; place < 25 && unknownAround[clue] !== 0; place++) {
    if ((unknownAround[clue]! & TOUCHES[place]!) === 0) continue
    const other = clue + (Math.floor(place / 5) - 2) * width + (place % 5) - 2
    if (kinds[other] !== OPEN) continue
    const own = unknownAround[clue]! & ~TOUCHES[place]!
    const others = unknownAround[other]! & ~TOUCHES[24 - place]!
    const excess = missing[clue]! - missing[other]!
    const isHeavy = excess === bitCount(own)
    if ((own | others) === 0 || !(isHeavy || -excess === bitCount(others))) continue
    const [here, there] = [board.around(clue, own), board.around(other, others)]
    if (record(board, [clue, other], isHeavy ? there : here, isHeavy ? here : there, onDeduction)) return true
  }
  return false
}

/** A clue that has all its mines clears its other cells, and one that needs all its cells fills them. */
function tryAlone(board: Board, clue: number, onDeduction?: OnDeduction): boolean {
  const mines = board.missing[clue]!
  const room = bitCount(board.unknownAround[clue]!)
  if (mines < 0 || mines > room) contradiction()
  if (room === 0) return false
  if (mines === 0) return record(board, [clue], board.around(clue), [], onDeduction)
  if (mines === room) return record(board, [clue], [], board.around(clue), onDeduction)
  board.putOff(clue)
  return false
}

/** Proves all that clue logic can, or stops when `onDeduction` says so. Pairs wait until no single clue has more to say. */
export function deduce(board: Board, onDeduction?: OnDeduction): void {
  const { changed, unpaired } = board
  for (let stopped = false; !stopped && changed.length + unpaired.length > 0; ) {
    stopped =
      changed.length > 0
        ? tryAlone(board, board.takeChanged(), onDeduction)
        : tryPairs(board, board.takeUnpaired(), onDeduction)
  }
}

/**
 * Plays by clue logic until it is stuck. `open` is given each safe cell, and tells the board what it shows. Opening
 * comes before pairs, because it usually makes them needless.
 */
export function playByClueLogic(board: Board, open: (cell: number) => void): void {
  const { changed, safe, unpaired } = board
  for (;;) {
    if (safe.length > 0) open(safe.pop()!)
    else if (changed.length > 0) tryAlone(board, board.takeChanged())
    else if (unpaired.length > 0) tryPairs(board, board.takeUnpaired())
    else return
  }
}
