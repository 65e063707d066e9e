/** The event lines of RAWVF, such as `1.250 lc 3 2 (40 24)`. They are scanned, since a match for each is too slow. */
import { describe, figure } from '@parlor/core/internal'
import { unreadable } from '../../formats/notation'
import { RAWVF_BOARD } from '../../formats/signatures'
import { addEvent, type MouseEvent, type MouseKind, refuseMode } from '../recording'

const KINDS = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc', 'mt'] as const

const TAB = 9
const SPACE = 32
const OPEN = 40
const CLOSE = 41
const MINUS = 45
const POINT = 46
const ZERO = 48
const LOWER_CASE = 32

/** No time in seconds and no place in pixels is this large. */
const MAX_NUMBER = 1e12

/** A place in a text. */
class Scanner {
  constructor(
    private readonly text: string,
    public offset: number,
  ) {}

  /** The code of the next character that is not blank, which is not passed. */
  peek(): number {
    let code = this.text.charCodeAt(this.offset)
    while (code === SPACE || code === TAB) code = this.text.charCodeAt(++this.offset)
    return code
  }

  /** Passes the next character if it has this code. */
  accept(code: number): boolean {
    if (this.peek() !== code) return false
    this.offset++
    return true
  }

  /** Passes the next number, which may have a sign and decimals, and returns it; `NaN` if there is none. */
  number(): number {
    const { text } = this
    const isNegative = this.accept(MINUS)
    let { offset } = this
    let digits = 0
    let value = 0
    let divisor = 0
    for (; ; offset++) {
      const code = text.charCodeAt(offset)
      if (code >= ZERO && code <= ZERO + 9) {
        digits++
        value = value * 10 + (code - ZERO)
        divisor *= 10
      } else if (code === POINT && divisor === 0) divisor = 1
      else break
    }
    this.offset = offset
    if (divisor > 1) value /= divisor
    if (digits === 0 || !(value < MAX_NUMBER)) return Number.NaN
    return isNegative ? 0 - value : value
  }

  /** Passes the next word if it is a kind of mouse event, in any case. */
  kind(): (typeof KINDS)[number] | undefined {
    const first = this.peek() | LOWER_CASE
    const second = this.text.charCodeAt(this.offset + 1) | LOWER_CASE
    if (this.text.charCodeAt(this.offset + 2) > OPEN) return undefined
    for (const kind of KINDS) {
      if (kind.charCodeAt(0) !== first || kind.charCodeAt(1) !== second) continue
      this.offset += 2
      return kind
    }
    return undefined
  }
}

/** Adds the event whose time and kind have been read, and says whether the rest of its line could be. */
function readPlace(line: Scanner, kind: MouseKind, seconds: number, events: MouseEvent[]): boolean {
  if (line.peek() !== OPEN) {
    // The column and the row say nothing that the pixels do not.
    line.number()
    line.number()
  }
  if (!line.accept(OPEN)) return false
  const x = line.number()
  const y = line.number()
  if (Number.isNaN(seconds + x + y) || !line.accept(CLOSE)) return false
  addEvent(events, kind, Math.round(seconds * 1000) + 0, x, y)
  return true
}

/** A line that names a kind of mouse event, whatever its time looks like. To skip it would lose a click. */
const MEANT_AS_EVENT = /^\s*\S+\s+(?:mv|[lrm][cr]|sc)\b/i

function refuseLine(text: string, start: number, end: number): never {
  const number = figure(text.slice(0, start).split('\n').length)
  return unreadable(
    `Line ${number} must be a mouse event like "1.250 lc 3 2 (40 24)"; got ${describe(text.slice(start, end))}.`,
  )
}

/** The mouse events of the lines from `offset` on. Lines that tell of anything else are skipped. */
export function readEventLines(text: string, offset: number): MouseEvent[] {
  const events: MouseEvent[] = []
  const line = new Scanner(text, offset)
  for (let start = offset, end = offset; start < text.length; start = end + 1) {
    line.offset = start
    const seconds = line.number()
    const kind = line.kind()
    if (kind === 'mt') refuseMode('a mode that switches question marks during the game')
    const isRead = kind !== undefined && readPlace(line, kind, seconds, events)
    end = text.indexOf('\n', line.offset)
    if (end < 0) end = text.length
    if (isRead || end === start) continue
    const content = text.slice(start, end)
    if (kind || MEANT_AS_EVENT.test(content)) refuseLine(text, start, end)
    if (RAWVF_BOARD.test(content)) unreadable('The text has more than one board. Give one replay at a time.')
  }
  return events
}
