/** The event lines of RAWVF, such as `1.250 lc 3 2 (40 24)`. They are scanned, since a match for each is too slow. */
import { describe, figure } from '@parlor/core/internal'
import { unreadable } from '../../formats/notation'
import { RAWVF_BOARD } from '../../formats/signatures'
import { refuseMode } from '../recording'
import type { MouseKind, Track } from '../track'

const KINDS = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc', 'mt'] as const

const KIND_LETTERS = /* @__PURE__ */ KINDS.map((kind) => (kind.charCodeAt(0) << 16) | kind.charCodeAt(1))

const TAB = 9
const SPACE = 32
const OPEN = 40
const CLOSE = 41
const MINUS = 45
const POINT = 46
const ZERO = 48
const LOWER_CASE = 32

/** No time in milliseconds and no place in pixels is this large. */
const MAX_NUMBER = 1e15

function skipBlanks(text: string, from: number): number {
  let offset = from
  for (let code = text.charCodeAt(offset); code === SPACE || code === TAB; ) code = text.charCodeAt(++offset)
  return offset
}

/** A place in a text. Each method passes what it reads, and the blanks before that. */
class Scanner {
  offset = 0

  constructor(private readonly text: string) {}

  /** A number in units of 10 to the power of minus `decimals`, rounded; `NaN` if there is none. */
  number(decimals: number): number {
    const { text } = this
    let offset = skipBlanks(text, this.offset)
    const isNegative = text.charCodeAt(offset) === MINUS
    if (isNegative) offset++
    const first = offset
    let point = -1
    let value = 0
    for (; ; offset++) {
      const code = text.charCodeAt(offset)
      if (code >= ZERO && code <= ZERO + 9) value = value * 10 + (code - ZERO)
      else if (code === POINT && point < 0) point = offset
      else break
    }
    this.offset = offset
    const written = point < 0 ? 0 : offset - point - 1
    if (written !== decimals) value = Math.round((value * 10 ** decimals) / 10 ** written)
    if (offset - first === (point < 0 ? 0 : 1) || !(value < MAX_NUMBER)) return Number.NaN
    return isNegative ? 0 - value : value
  }

  /** A kind of mouse event, in any case, if the next word is one. */
  kind(): (typeof KINDS)[number] | undefined {
    const { text } = this
    const offset = skipBlanks(text, this.offset)
    const letters = ((text.charCodeAt(offset) | LOWER_CASE) << 16) | text.charCodeAt(offset + 1) | LOWER_CASE
    if (text.charCodeAt(offset + 2) > OPEN) return undefined
    this.offset = offset + 2
    for (let index = 0; index < KINDS.length; index++) if (KIND_LETTERS[index] === letters) return KINDS[index]
    return undefined
  }

  /** Adds the event whose time and kind have been read, and says whether the rest of its line, up to `end`, could be. */
  place(kind: MouseKind, at: number, end: number, track: Track): boolean {
    // The column and the row say nothing that the pixels do not.
    this.offset = this.text.indexOf('(', this.offset) + 1
    if (this.offset === 0 || this.offset > end) return false
    const x = this.number(0)
    const y = this.number(0)
    if (Number.isNaN(at + x + y) || this.text.charCodeAt(skipBlanks(this.text, this.offset)) !== CLOSE) return false
    track.add(kind, at, x, y)
    return true
  }
}

/** A line that names a kind of mouse event, whatever its time looks like. To skip it would lose a click. */
const MEANT_AS_EVENT = /^\s*\S+\s+(?:mv|[lrm][cr]|sc)\b/i

/** The pointer's place, which only a mouse event has. */
const POINTER_PLACE = /\(\s*-?[\d.]+[\s,]+-?[\d.]+\s*\)/

function refuseLine(text: string, start: number, end: number): never {
  const number = figure(text.slice(0, start).split('\n').length)
  return unreadable(
    `Line ${number} must be a mouse event of a known kind, like "1.250 lc 3 2 (40 24)"; got ${describe(text.slice(start, end).trim())}.`,
  )
}

/** Adds the mouse events of the lines from `offset` on. Lines that tell of anything else are skipped. */
export function readEventLines(text: string, offset: number, track: Track): void {
  const line = new Scanner(text)
  for (let start = offset, end = offset; start < text.length; start = end + 1) {
    end = text.indexOf('\n', start)
    if (end < 0) end = text.length
    if (end === start) continue
    line.offset = start
    const at = line.number(3)
    const kind = line.kind()
    if (kind === 'mt') refuseMode('a mode that switches question marks during the game')
    if (kind && line.place(kind, at, end, track)) continue
    const content = text.slice(start, end)
    if (kind || MEANT_AS_EVENT.test(content) || POINTER_PLACE.test(content)) refuseLine(text, start, end)
    if (RAWVF_BOARD.test(content)) unreadable('The text has more than one board. Give one replay at a time.')
  }
}
