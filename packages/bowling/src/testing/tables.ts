/** One game of 167, and ways to write it into a spreadsheet. */
import { formatSheet } from '..'
import { type ParseScoresOptions, parseScores } from '../league'

export const MARKS = 'X 7/ 9- X -8 8/ -6 X X X81'
export const CELLS = MARKS.replaceAll(' ', ',')
export const FRAMES = [[10], [7, 3], [9, 0], [10], [0, 8], [8, 2], [0, 6], [10], [10], [10, 8, 1]]
export const RUNNING = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167]
export const ONE_TO_TEN = '1,2,3,4,5,6,7,8,9,10'

/** The game's 21 boxes, with `padding` after each strike. */
export function boxes(padding: string | number = ''): string {
  return FRAMES.flatMap((balls) => (balls.length === 1 ? [10, padding] : balls)).join()
}

/** A cell for each of 21 boxes. Frames and balls count from 1. */
export function eachBox(cell: (frame: number, ball: number) => unknown): string {
  return FRAMES.flatMap((_, frame) => (frame < 9 ? [1, 2] : [1, 2, 3]).map((ball) => cell(frame + 1, ball))).join()
}

export function eachFrame(row: (balls: number[], frame: number) => string): string[] {
  return FRAMES.map((balls, frame) => row(balls, frame + 1))
}

export function eachBall(row: (pins: number, frame: number, ball: number, nth: number) => string): string[] {
  let nth = 0
  return FRAMES.flatMap((balls, frame) => balls.map((pins, ball) => row(pins, frame + 1, ball + 1, ++nth)))
}

/** Each game as its sheet or `Name = score`, and then each refusal's message. */
export function readBack(lines: string | readonly string[], options?: ParseScoresOptions): string[] {
  const { games, refused } = parseScores([lines].flat().join('\n'), options)
  return [
    ...games.map(({ name, score, state }) => (state ? formatSheet(state) : `${name} = ${score}`)),
    ...refused.map(({ message }) => message),
  ]
}
