import { describe, plural } from '@parlor/core/internal'
import { checkSides, unreadable } from './notation'

/** Writes the cells in reading order, `width` of them to a digit with the high bit first, and pads with safe ones. */
export function formatBitmap(layout: readonly string[], width: number): string {
  const cells = layout.join('')
  const digits: string[] = []
  for (let first = 0; first < cells.length; first += width) {
    let value = 0
    for (let bit = 0; bit < width; bit++) value = value * 2 + Number(cells[first + bit] === '*')
    digits.push(value.toString(1 << width))
  }
  return digits.join('')
}

/** Reads what {@link formatBitmap} writes, as a row-major list in which 1 is a mine. */
export function parseBitmap(digits: string, width: number, rows: number, cols: number): Uint8Array {
  checkSides(rows, cols)
  const radix = 1 << width
  const length = Math.ceil((rows * cols) / width)
  if (digits.length !== length) {
    unreadable(
      `The bitmap of a board ${cols} wide and ${rows} high has ${plural(length, 'digit')}; got ${digits.length}.`,
    )
  }
  const bits = new Uint8Array(length * width)
  for (let place = 0; place < length; place++) {
    const value = Number.parseInt(digits[place]!, radix)
    if (Number.isNaN(value)) {
      const last = (radix - 1).toString(radix)
      unreadable(`Digit ${place + 1} of the bitmap must be 0-9 or a-${last}; got ${describe(digits[place])}.`)
    }
    for (let bit = 0; bit < width; bit++) bits[place * width + bit] = (value >> (width - 1 - bit)) & 1
  }
  if (bits.includes(1, rows * cols)) unreadable(`Digit ${length} of the bitmap puts a mine off the board.`)
  return bits.subarray(0, rows * cols)
}

/** The first `count` bits of some bytes, high bit first. */
export function unpackBits(bytes: Uint8Array, count: number): Uint8Array {
  return new Uint8Array(count).map((_, index) => (bytes[index >> 3]! >> (7 - (index % 8))) & 1)
}
