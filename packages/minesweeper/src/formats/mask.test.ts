import { createHash } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { createGame, formatBoard, parseBoard } from '../index'
import { at } from '../testing/boards'

/** A game ID masked as Mines masks it, with Node's SHA-1. */
function masked(id: string, cells: number): string {
  const [head, digits] = id.split('u') as [string, string]
  const bytes = Buffer.from(digits.length % 2 ? `${digits}0` : digits, 'hex')
  const halves = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)]
  for (const [target, key] of [halves, halves.toReversed()] as [Buffer, Buffer][]) {
    for (let index = 0; index < target.length; index++) {
      target[index]! ^= createHash('sha1')
        .update(key)
        .update(String(Math.floor(index / 20)))
        .digest()[index % 20]!
    }
  }
  bytes[bytes.length - 1]! &= 0xff << (bytes.length * 8 - cells)
  return `${head}m${bytes.toString('hex').slice(0, digits.length)}`
}

describe('a masked Tatham ID', () => {
  it('unmasks a known bitmap', () => {
    expect(parseBoard('7x4:m07FA650')).toEqual(parseBoard('7x4:u1234567'))
  })

  // Halves of 54 to 65 bytes try each way in which SHA-1 pads, and the largest board needs a counter of two digits.
  const sizes = [[1, 5], [3, 3], [9, 9], [16, 30], [61, 67], ...[108, 110, 112, 126, 128, 131].map((cols) => [8, cols])]

  it.each(sizes)('unmasks a board of %i by %i', (rows, cols) => {
    const id = formatBoard(
      createGame({ rows, cols, mines: Math.ceil((rows * cols) / 5), seed: 1, start: at(0, 0) }),
      'tatham',
    )
    expect(parseBoard(masked(id, rows * cols))).toEqual(parseBoard(id))
  })
})
