/** How the files that hold a game, and not just a board, begin. Each reader uses these to name the right one. */
import { unreadable } from './notation'

/** A binary replay format. The Clone's files had no signature before 0.97, and another layout. */
export type BinaryReplay = 'rmv' | 'mvf' | 'evf' | 'old-mvf' | 'avf'

/** The binary replay format that some bytes begin as, if any. The first test that fits decides. */
export function binaryReplayOf(bytes: Uint8Array): BinaryReplay | undefined {
  const begins = (...signature: number[]): boolean => signature.every((byte, offset) => bytes[offset] === byte)
  if (begins(0x2a, 0x72, 0x6d, 0x76)) return 'rmv'
  if (begins(0x11, 0x4d)) return 'mvf'
  if (bytes[0]! <= 4) return 'evf'
  if (begins(8, 8) || begins(16, 16) || begins(30, 16)) return 'old-mvf'
  return bytes[5]! >= 3 && bytes[5]! <= 6 ? 'avf' : undefined
}

/** The line before the board of a RAWVF replay. */
export const RAWVF_BOARD = /^[ \t]*board[ \t]*:[ \t]*$/im

/** The first line of a JSMinesweeper `.mine` file: the width, the height and the mines. */
export const MINE_HEADER = /^\s*(\d{1,9})x(\d{1,9})x(\d{1,9})[ \t]*(?=\n|$)/i

/** The last line of `toText`. */
export const STATUS_LINE = /^[ \t]*(?:[a-z]+\. +)?mines left: *(-?\d{1,9})\b.*$/im

/** Refuses a replay in text, for a reader of something else. */
export function checkNoReplay(text: string): void {
  if (RAWVF_BOARD.test(text)) unreadable('This is a replay of a whole game. parseReplay reads those.')
}
