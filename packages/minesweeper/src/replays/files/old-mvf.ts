/** MVF as Minesweeper Clone 0.8 to 0.96 wrote it, with no header and no count of its samples. */
import { unreadable } from '../../formats/notation'
import { ByteReader } from '../byte-reader'
import type { Recording } from '../recording'
import type { Track } from '../track'
import { LEFT, MIDDLE, RIGHT, Sampler } from './mvf-samples'

const SAMPLE = 8
const FOOTER = 125

/** A few bytes of noise follow the samples, so these end with the first that could not be one. */
function readSamples(body: ByteReader, finalTime: number): Track {
  const sampler = new Sampler()
  for (let latest = 0; body.left >= SAMPLE; body.skip(1)) {
    const at = body.byte() * 1000 + body.byte() * 10
    if (at < latest || at > finalTime) break
    const held = body.byte()
    const buttons = (held & 1 ? LEFT : 0) | (held & 2 ? MIDDLE : 0) | (held & 4 ? RIGHT : 0)
    sampler.add(buttons, at, body.unsigned(2), body.unsigned(2))
    latest = at
  }
  sampler.finish(finalTime)
  return sampler.track
}

/** Reads a file that begins with the size of one of the three levels. */
export function readOldMvf(bytes: Uint8Array): Recording {
  const file = new ByteReader(bytes, 'MVF')
  const layout = file.board(0)
  const questionMarks = file.byte() !== 0
  file.skip(1)
  const body = file.section(Math.max(file.left - FOOTER, 0))
  const finalTime = file.unsigned(2) * 1000 + file.byte() * 10
  const name = file.take(100)
  const checksum = file.take(22)
  if (checksum[0] !== 0 || checksum[21] !== 0) {
    unreadable('This MVF replay is cut short, or is from a version before 0.8, which cannot be read.')
  }
  return { name, layout, questionMarks, track: readSamples(body, finalTime) }
}
