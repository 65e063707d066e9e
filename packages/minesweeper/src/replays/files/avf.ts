/** AVF, the replays of Minesweeper Arbiter. Noise of no fixed length lies between their parts. */
import type { BoardSize } from '../../model/levels'
import { ByteReader } from '../byte-reader'
import type { Recording } from '../recording'
import { type MouseKind, Track } from '../track'

const SIZES: Readonly<Record<number, BoardSize>> = {
  3: { rows: 8, cols: 8, mines: 10 },
  4: { rows: 16, cols: 16, mines: 40 },
  5: { rows: 16, cols: 30, mines: 99 },
}

const KINDS: Readonly<Record<number, MouseKind>> = {
  1: 'mv',
  3: 'lc',
  5: 'lr',
  9: 'rc',
  11: 'sc',
  17: 'rr',
  21: 'lr',
  33: 'mc',
  65: 'mr',
  145: 'rr',
  193: 'mr',
}

const MARKS_ON = 17
const CR = 13

function readLayout(file: ByteReader): string[] {
  file.skip(5)
  const { rows, cols, mines } = SIZES[file.byte()] ?? {
    cols: file.byte() + 1,
    rows: file.byte() + 1,
    mines: file.unsigned(2),
  }
  return file.mines(mines, { rows, cols, base: 1, rowFirst: true })
}

/** Passes the summary, whose time is sometimes wrong, and returns the switch for question marks that comes before it. */
function readMarks(file: ByteReader): boolean {
  file.seek((offset) => file.has('[', offset) && ['0|', '1|', '2|', '3|'].some((text) => file.has(text, offset + 1)))
  const isOn = file.bytes[file.offset - 2] === MARKS_ON
  file.seek((offset) => file.has(']', offset))
  file.skip(1)
  return isOn
}

/** An event interleaves the high and low bytes of its numbers. It stores its seconds plus one, so 0 is the end. */
function readEvents(file: ByteReader): Track {
  const track = new Track()
  const { bytes } = file
  file.seek((offset) => bytes[offset + 1]! <= 1 && bytes[offset + 2] === 1)
  for (;;) {
    const at = file.skip(8)
    const seconds = bytes[at + 6]! * 256 + bytes[at + 2]! - 1
    if (seconds < 0) return track
    const kind = KINDS[bytes[at]!] ?? file.refuse(`has the unknown event ${bytes[at]}`)
    const x = bytes[at + 1]! * 256 + bytes[at + 3]!
    const y = bytes[at + 5]! * 256 + bytes[at + 7]!
    track.add(kind, seconds * 1000 + bytes[at + 4]! * 10, x, y)
  }
}

/** The name is the line before the program's own, in the footer that follows the checksum. */
function readName(file: ByteReader): Uint8Array {
  file.seek((offset) => file.has('cs=', offset))
  file.skip(3 + 17)
  const { bytes, offset: footer } = file
  let end = bytes.length
  while (end >= footer && !file.has('\rMinesweeper Arbiter', end)) end--
  if (end < footer) file.refuse('is cut short or damaged: its footer has no last line')
  return bytes.subarray(Math.max(bytes.lastIndexOf(CR, end - 1) + 1, footer), end)
}

/** Reads a file that has a level of 3 to 6 at offset 5. */
export function readAvf(bytes: Uint8Array): Recording {
  const file = new ByteReader(bytes, 'AVF')
  const layout = readLayout(file)
  const questionMarks = readMarks(file)
  const track = readEvents(file)
  return { name: readName(file), layout, questionMarks, track }
}
