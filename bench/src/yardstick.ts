/**
 * The strongest solvers are not on npm, so long work is timed in *clears*: the time that `minesweeper-redux` takes to
 * start an expert board and reveal every safe cell. Measured in the same run, the ratio roughly carries over between
 * machines.
 */
import { gameReducer, type Minesweeper, revealCell, startGame } from 'minesweeper-redux'
import { duration, rounded } from './report'
import { race } from './timing'

const EXPERT = { height: 16, width: 30, numMines: 99 }
const BOARDS = 8

/** Starts an expert board in the peer, clicks its middle, then reveals each safe cell still hidden, row by row. */
export function peerClear(seed: number): Minesweeper {
  let game = gameReducer(undefined, startGame({ difficulty: EXPERT, randSeed: seed }))
  game = gameReducer(game, revealCell({ coordinate: { x: 15, y: 8 } }))
  for (let y = 0; y < EXPERT.height; y++) {
    for (let x = 0; x < EXPERT.width; x++) {
      const { status, mineCount } = game.grid[y]![x]!
      if (status === 'hidden' && mineCount !== -1) game = gameReducer(game, revealCell({ coordinate: { x, y } }))
    }
  }
  if (game.status !== 'win') throw new Error(`The yardstick did not clear board ${seed}.`)
  return game
}

/** Nanoseconds in one clear, now. */
async function measureClear(): Promise<number> {
  const { boards } = await race({ boards: () => Array.from({ length: BOARDS }, (_, index) => peerClear(index + 1)) })
  return boards / BOARDS
}

/** What some long work took, in clears. */
export interface InClears<Result> {
  readonly result: Result
  /** By the shorter clear, so the higher figure. */
  readonly clears: number
  /** Both figures, and both clears, in words. */
  readonly range: string
}

/** Runs work that times itself, and is too long to race, with a clear measured before and after it. */
export async function betweenClears<Result extends { ns: number }>(work: () => Result): Promise<InClears<Result>> {
  const before = await measureClear()
  const result = work()
  const after = await measureClear()
  const [least, most] = [result.ns / Math.max(before, after), result.ns / Math.min(before, after)]
  const range = `${rounded(least)} to ${rounded(most)} clears, of ${duration(before)} before and ${duration(after)} after`
  return { result, clears: most, range }
}
