/** MVF, the replays of Minesweeper Clone 0.97, 2006 and 2007, which shuffle the bits of each sample by a key. */
import { ByteReader } from '../byte-reader'
import { type MouseEvent, type Recording, refuseMode, USUAL_CELL_SIZE } from '../recording'
import { Sampler } from './mvf-samples'

const CHEAT = 4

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

function readSamples(file: ByteReader, is097: boolean): MouseEvent[] {
  const size = is097 ? 5 : 6
  const places = Uint8Array.from(placesOf(file.unsigned(2), size))
  const samples = file.take(file.unsigned(3) * size)
  const sampler = new Sampler()

  /** The number in the true bits `first` to `last` of the sample at `offset`. */
  function field(offset: number, first: number, last: number): number {
    let value = 0
    for (let bit = last; bit >= first; bit--) {
      const place = places[bit]!
      value = (value << 1) | ((samples[offset + (place >> 3)]! >> (place & 7)) & 1)
    }
    return value
  }

  for (let at = 0; at < samples.length; at += size) {
    const buttons = field(at, 0, 2)
    if (is097)
      sampler.add(buttons, field(at, 28, 37) * 1000 + field(at, 21, 27) * 10, field(at, 12, 20), field(at, 3, 11))
    else sampler.add(buttons, field(at, 25, 46), field(at, 14, 24) - 32, field(at, 3, 13) - 32)
  }
  return sampler.events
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
  return { name, layout, questionMarks, cellSize: USUAL_CELL_SIZE, events: readSamples(file, is097) }
}
