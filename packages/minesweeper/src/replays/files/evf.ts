/** EVF, the replays of Metasweeper, in versions 0 to 4. */
import { unpackBits } from '../../formats/bitmap'
import { decode } from '../../formats/bytes'
import { checkClaim, checkSides } from '../../formats/notation'
import { countMines, toLayout } from '../../rules/grid'
import { ByteReader } from '../byte-reader'
import { checkMode, type Recording } from '../recording'
import { NUMBERED_KINDS, Track } from '../track'

/** The flag of a file that was made from another format, and names its converter and its source. */
const CONVERTED = 8
const PAUSE = 255

function skipStrings(file: ByteReader, count: number): void {
  for (let left = count; left > 0; left--) file.terminated()
}

/** Passes all between the 3BV and the mines, and returns the one thing of use in it. */
function readName(file: ByteReader, version: number, flags: number): Uint8Array {
  file.skip(version === 4 ? 4 + 2 + 16 : 3)
  skipStrings(file, version === 4 && flags & CONVERTED ? 3 : 1)
  const name = file.terminated()
  skipStrings(file, version === 4 ? 2 : version >= 2 ? 6 : 5)
  if (version === 4) file.skip(file.unsigned(2))
  return name
}

/** Up to version 3, an event has its whole time and place. */
function readWholeEvents(file: ByteReader, track: Track): void {
  for (let code = file.byte(); code !== 0 && code !== 255; code = file.byte()) {
    const kind = NUMBERED_KINDS[code - 1] ?? file.refuse(`has the unknown event ${code}`)
    track.add(kind, file.unsigned(3), file.unsigned(2), file.unsigned(2))
  }
}

/** Passes what follows the time of an event that tells of the game, a cell or a measure, and not of the mouse. */
function skipReport(file: ByteReader, code: number): void {
  if (code >= 100 && code <= 121) file.skip(2)
  else if (code === 200) file.skip(10)
  else if (code === 201) {
    file.skip(2)
    file.terminated()
  } else if (![81, 82, 83, 99].includes(code)) file.refuse(`has the unknown event ${code}`)
}

/** In version 4, an event has only the changes since the last. */
function readChanges(file: ByteReader, track: Track): void {
  let [at, x, y] = [0, 0, 0]
  skipStrings(file, file.unsigned(2))
  for (let code = file.byte(); code !== 0; code = file.byte()) {
    at += file.unsigned(code === PAUSE ? 2 : 1)
    if (code <= NUMBERED_KINDS.length) {
      x += file.signed()
      y += file.signed()
      track.add(NUMBERED_KINDS[code - 1]!, at, x, y)
    } else if (code !== PAUSE) {
      skipReport(file, code)
    }
  }
}

/** Reads a file that begins with a version of 0 to 4. */
export function readEvf(bytes: Uint8Array, encoding = 'utf-8'): Recording {
  const file = new ByteReader(bytes, 'EVF')
  const [version, flags] = [file.byte(), file.byte()]
  // The program has no question marks, whatever its settings say.
  if (version >= 3) file.skip(1)
  const [rows, cols, mines, cellSize] = [file.byte(), file.byte(), file.unsigned(2), file.byte()]
  checkMode(file.unsigned(2))
  file.skip(2)
  const name = readName(file, version, flags)
  checkSides(rows, cols)
  const layout = toLayout(unpackBits(file.take(Math.ceil((rows * cols) / 8)), rows * cols), rows, cols)
  checkClaim(mines, countMines(layout), 'mine')
  const track = new Track(cellSize)
  if (version === 4) readChanges(file, track)
  else readWholeEvents(file, track)
  return { name: decode(name, encoding), layout, questionMarks: false, track }
}
