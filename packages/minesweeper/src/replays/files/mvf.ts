/** MVF, the replays of Minesweeper Clone 0.97, 2006 and 2007, which shuffle the bits of each sample by a key. */
import { ByteReader } from '../byte-reader'
import { type Recording, refuseMode } from '../recording'
import type { Track } from '../track'
import { Sampler } from './mvf-samples'

const CHEAT = 4

/** After 0.97, a place is measured from this far above and to the left of the board. */
const MARGIN = 32

/** Where each true bit of a sample of `size` bytes is stored, counting from the low end of its first byte. */
function placesOf(key: number, size: number): number[] {
  const { abs, cos, round, sin, sqrt } = Math
  const [a, b] = [sqrt(key), sqrt(key + 1000)]
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)]
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, size)
    // A value that rounds to 1 would have a ninth digit.
    .map((value) =>
      String(round(abs(value) * 1e8))
        .padStart(8, '0')
        .slice(0, 8),
    )
    .join('')
  return Array.from(digits, (_, place) => place).sort((one, other) => digits.charCodeAt(one) - digits.charCodeAt(other))
}

/** What each value of each byte of a sample adds to the number in some true bits, at `256 * byte + value`. */
function tableOf(places: readonly number[], size: number): Int32Array {
  const table = new Int32Array(256 * size)
  places.forEach((place, bit) => {
    const [first, mask] = [256 * (place >> 3), 1 << (place & 7)]
    for (let value = mask; value < 256; value = (value + 1) | mask) table[first + value]! |= 1 << bit
  })
  return table
}

/** The true bits are the three buttons, y, x and the time, lowest first. */
function readSamples(file: ByteReader, is097: boolean): Track {
  const [size, width] = is097 ? [5, 9] : [6, 11]
  const places = placesOf(file.unsigned(2), size)
  const pointerTable = tableOf(places.slice(0, 3 + 2 * width), size)
  const timeTable = tableOf(places.slice(3 + 2 * width, is097 ? 38 : 47), size)
  const samples = file.take(file.unsigned(3) * size)
  const sampler = new Sampler()
  for (let offset = 0; offset < samples.length; offset += size) {
    let pointer = 0
    let time = 0
    for (let byte = 0; byte < size; byte++) {
      pointer |= pointerTable[256 * byte + samples[offset + byte]!]!
      time |= timeTable[256 * byte + samples[offset + byte]!]!
    }
    const x = pointer >> (3 + width)
    const y = (pointer >> 3) & ((1 << width) - 1)
    // In 0.97 the time is hundredths in seven bits, and then seconds.
    if (is097) sampler.add(pointer & 7, (time >> 7) * 1000 + (time & 127) * 10, x, y)
    else sampler.add(pointer & 7, time, x - MARGIN, y - MARGIN)
  }
  return sampler.track
}

/** Reads a file that begins 0x11 0x4D. */
export function readMvf(bytes: Uint8Array): Recording {
  const file = new ByteReader(bytes, 'MVF')
  file.skip(27)
  const version = String.fromCharCode(file.byte())
  if (!'567'.includes(version)) file.refuse('has an unknown version')
  const is097 = version === '5'
  // The rest of the program's name, then the date and the level.
  file.skip((is097 ? 74 : 71) - file.offset + 7 + 1)
  const mode = file.byte()
  if (mode < 1 || mode >= CHEAT) refuseMode(mode === CHEAT ? 'cheat mode' : `the unknown mode ${mode}`)
  file.skip(is097 ? 3 + 10 : 3)
  const questionMarks = file.byte() !== 0
  const layout = file.board(1)
  const name = file.take(file.byte())
  return { name, layout, questionMarks, track: readSamples(file, is097) }
}
