/** RAWVF, the text that the community's converters make of every other format. */
import { cleanText, describe } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { checkClaim, checkSides, parseCount, unreadable } from '../../formats/notation'
import { RAWVF_BOARD } from '../../formats/signatures'
import { countMines } from '../../rules/grid'
import { MAX_REPLAY_LENGTH, type Recording, refuseMode } from '../recording'
import { Track, USUAL_CELL_SIZE } from '../track'
import { readEventLines } from './rawvf-events'

const KEYS = /^[ \t]*(player|width|height|mines|marks|questionmarks|squaresize|mode|level)[ \t]*:(.*)/gim

/** The values of the keys that matter, by their names in lower case. */
type Header = ReadonlyMap<string, string>

function readCount(header: Header, key: string): number {
  return parseCount(
    header.get(key.toLowerCase()) ?? unreadable(`A RAWVF replay needs a ${key} line before Board.`),
    key,
  )
}

function readMarks(header: Header): boolean {
  const value = header.get('marks') ?? header.get('questionmarks') ?? 'off'
  if (!/^(on|off)$/i.test(value)) unreadable(`The header's Marks must be On or Off; got ${describe(value)}.`)
  return value.toLowerCase() === 'on'
}

/** The rows of `*` and `0` from `offset` on, and the offset after them. */
function readLayout(text: string, offset: number, header: Header): [layout: string[], end: number] {
  const size = {
    cols: readCount(header, 'Width'),
    rows: readCount(header, 'Height'),
    mines: readCount(header, 'Mines'),
  }
  checkSides(size.rows, size.cols)
  const row = /\s*([0*]+)[ \t\r]*(?=\n|$)/y
  const layout: string[] = []
  let end = offset
  row.lastIndex = offset
  for (let match = row.exec(text); match; match = row.exec(text)) {
    if (layout.length === size.rows) unreadable(`The board has more rows than its Height of ${size.rows}.`)
    checkClaim(size.cols, match[1]!.length, 'column')
    layout.push(match[1]!.replaceAll('0', '.'))
    end = row.lastIndex
  }
  checkClaim(size.rows, layout.length, 'row')
  checkClaim(size.mines, countMines(layout), 'mine')
  return [layout, end]
}

/** Whether all after the header is ASCII with LF or CRLF, as programs write it. Cleaning that costs more than reading it. */
function hasPlainBody(text: string): boolean {
  const start = text.search(RAWVF_BOARD)
  const body = text.slice(start)
  return start >= 0 && !/[^\t\n\r -~]/.test(body) && !(body.includes('\r') && /\r[^\n]/.test(body))
}

/** Reads any text, and refuses it if it is no RAWVF. */
export function readRawvf(input: string): Recording {
  checkLimit(input.length, MAX_REPLAY_LENGTH, '', 'characters in a replay')
  const text = hasPlainBody(input) ? input : cleanText(input, MAX_REPLAY_LENGTH)
  const board = RAWVF_BOARD.exec(text)
  if (!board) unreadable('This is no AVF, RMV, EVF or MVF replay, nor RAWVF text in UTF-8, which has a "Board:" line.')
  const header = new Map<string, string>()
  for (const [, key, value] of cleanText(text.slice(0, board.index), MAX_REPLAY_LENGTH).matchAll(KEYS))
    header.set(key!.toLowerCase(), value!.trim())
  if (header.get('mode')?.toLowerCase() === 'cheat') refuseMode('cheat mode')
  if (header.get('level')?.toLowerCase() === 'marathon') refuseMode('marathon mode')

  const [layout, end] = readLayout(text, board.index + board[0].length, header)
  const questionMarks = readMarks(header)
  const track = new Track(header.has('squaresize') ? readCount(header, 'SquareSize') : USUAL_CELL_SIZE)
  readEventLines(text, end, track)
  return { name: header.get('player') ?? '', layout, questionMarks, track }
}
