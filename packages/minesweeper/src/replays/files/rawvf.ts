/** RAWVF, the text that the community's converters make of every other format. */
import { cleanText, describe } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { checkClaim, checkSides, parseCount, unreadable } from '../../formats/notation'
import { RAWVF_BOARD } from '../../formats/signatures'
import { countMines } from '../../rules/grid'
import { MAX_REPLAY_LENGTH, type Recording, refuseMode } from '../recording'
import { Track, USUAL_CELL_SIZE } from '../track'
import { parseUntimed } from '../untimed'
import { readEventLines } from './rawvf-events'

const KEY_LINE = /^[ \t]*([a-z]+)[ \t]*:(.*)/gim

/** The switches under which clicks do more than the standard rules allow. */
const OTHER_RULES = ['Autoflag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse', 'SuperFlag']

/** The values by their keys, in lower case. */
type Header = ReadonlyMap<string, string>

function readCount(header: Header, key: string): number {
  return parseCount(
    header.get(key.toLowerCase()) ?? unreadable(`A RAWVF replay needs a ${key} line before Board.`),
    key,
  )
}

function readSwitch(header: Header, key: string): boolean {
  const value = header.get(key.toLowerCase()) ?? 'off'
  if (!/^(on|off)$/i.test(value)) unreadable(`The header's ${key} must be On or Off; got ${describe(value)}.`)
  return value.toLowerCase() === 'on'
}

function checkRules(header: Header): void {
  if (/^cheat/i.test(header.get('mode') ?? '')) refuseMode('cheat mode')
  if (/^marathon/i.test(header.get('level') ?? '')) refuseMode('marathon mode')
  if (header.has('lives') && readCount(header, 'Lives') > 1) refuseMode('a mode with extra Lives')
  for (const key of OTHER_RULES) if (readSwitch(header, key)) refuseMode(`a mode with ${key}`)
}

/** The rows of `*` and `0` from `offset` on, and the offset after them. */
function readLayout(text: string, offset: number, header: Header): [layout: string[], end: number] {
  const size = {
    cols: readCount(header, 'Width'),
    rows: readCount(header, 'Height'),
    mines: header.has('mines') ? readCount(header, 'Mines') : undefined,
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
  for (const [, key, value] of cleanText(text.slice(0, board.index), MAX_REPLAY_LENGTH).matchAll(KEY_LINE))
    header.set(key!.toLowerCase(), value!.trim())
  checkRules(header)

  const [layout, end] = readLayout(text, board.index + board[0].length, header)
  const questionMarks = readSwitch(header, header.has('marks') ? 'Marks' : 'QuestionMarks')
  const track = new Track(header.has('squaresize') ? readCount(header, 'SquareSize') : USUAL_CELL_SIZE)
  readEventLines(text, end, track)
  return {
    name: header.get('player') ?? '',
    layout,
    questionMarks,
    track,
    leftChords: readSwitch(header, 'SuperClick'),
    untimed: parseUntimed(header.get('untimed') ?? ''),
  }
}
