/** RMV, the replays of Viennasweeper, in versions 1 and 2. */
import { decode } from '../../formats/bytes'
import { ByteReader } from '../byte-reader'
import { checkMode, type Recording } from '../recording'
import { NUMBERED_KINDS, Track, USUAL_CELL_SIZE } from '../track'

const SECTIONS = {
  1: ['result', 'program', 'player', 'board', 'preflags', 'properties', 'events', 'checksum'],
  2: ['program', 'player', 'board', 'preflags', 'properties', 'extensions', 'events', 'checksum'],
} as const

type Version = keyof typeof SECTIONS
type Section = (typeof SECTIONS)[Version][number]

/** Where each property is. */
const MARKS = 0
const MODE = 2
const UTF_8 = 4
const CELL_SIZE = 6

/** Version 1 measures from the corner of the window, and this is the board's. */
const WINDOW_X = 12
const WINDOW_Y = 56

const SMALL_MOVE = 28

/** The header has the length of each section, in the order in which they follow it. */
function readSections(file: ByteReader, version: Version): Record<Section, ByteReader> {
  file.skip(version === 2 ? 6 : 4)
  const names: readonly Section[] = SECTIONS[version]
  const lengths = names.map((name) => file.unsigned(name === 'events' ? 4 : 2))
  const sections = names.map((name, index) => [name, file.section(lengths[index]!)])
  return Object.fromEntries(sections)
}

function readPreflags(section: ByteReader, track: Track): void {
  for (let count = section.left > 0 ? section.unsigned(2) : 0; count > 0; count--) {
    track.add('pf', 0, section.byte() * track.cellSize, section.byte() * track.cellSize)
  }
}

function readEvents(section: ByteReader, version: Version, track: Track): void {
  let [at, x, y] = [0, 0, 0]
  for (let code = section.byte(); code < 15 || code > 17; code = section.byte()) {
    if (code >= 1 && code <= 7) {
      at = section.unsigned(3)
      section.skip(1)
      x = section.signed() - (version === 1 ? WINDOW_X : 0)
      y = section.signed() - (version === 1 ? WINDOW_Y : 0)
      track.add(NUMBERED_KINDS[code - 1]!, at, x, y)
    } else if (code === SMALL_MOVE && version === 2) {
      at += section.byte()
      // Each half of the byte is a change, in two's complement.
      const change = section.byte()
      x += (change << 24) >> 28
      y += (change << 28) >> 28
      track.add('mv', at, x, y)
    } else if (code >= 9 && code <= 27) {
      // A cell's look changed, which the rules will tell too.
      section.skip(2)
    } else if (code === 0 && version === 1) {
      section.skip(4)
    } else {
      section.refuse(`has the unknown event ${code}`)
    }
  }
}

/** Reads a file that begins `*rmv`. */
export function readRmv(bytes: Uint8Array): Recording {
  const file = new ByteReader(bytes, 'RMV', 4)
  const version = file.unsigned(2)
  if (version !== 1 && version !== 2) return file.refuse(`has the unknown version ${version}`)
  const { player, board, preflags, properties: section, events: moves } = readSections(file, version)

  const properties = section.take(Math.max(section.left, version === 2 ? CELL_SIZE + 1 : MODE + 1))
  checkMode(properties[MODE]!)
  const track = new Track(version === 2 ? properties[CELL_SIZE] : USUAL_CELL_SIZE)
  // The strings after the name are left unread, since one of them is the player's secret token.
  const name = player.take(player.unsigned(2) > 0 ? player.byte() : 0)
  board.skip(4)
  const layout = board.board(0)
  readPreflags(preflags, track)
  readEvents(moves, version, track)
  return {
    name: version === 2 || properties[UTF_8] === 1 ? decode(name, 'utf-8') : name,
    layout,
    questionMarks: properties[MARKS] !== 0,
    track,
    beginsPressed: true,
  }
}
