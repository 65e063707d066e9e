/** Cuts a line into marks, and tells which of the three kinds of notation it is in. */
import { isWeighted, type Rules } from '../../model/variants'
import { meaningOfTen } from './frame-style'
import { isBall, isCount } from './marks'

/**
 * What stands before a mark: nothing, the slash of slashed notation, spaces, one comma, semicolon or tab, several of
 * those around an empty cell, a pipe, or the `||` before fill balls.
 */
export type Gap = 'none' | 'slash' | 'space' | 'cell' | 'empty' | 'pipe' | 'fill'

export interface Token {
  readonly mark: string
  readonly gap: Gap
  /** Set on a `10` that could be a strike, or 1 and a miss. */
  readonly isInDoubt?: boolean
}

// Each matches a run of separators or one mark. Any other character comes out as a mark, to be refused by name.
const ONE_DIGIT = /[\s,;|]+|(?:S *)?\d|\( *\d *\)|./giu
const TEN_OR_DIGIT = /[\s,;|]+|10|(?:S *)?\d|\( *\d *\)|./giu
const ANY_DIGITS = /[\s,;|]+|(?:S *)?\d+|\( *\d+ *\)|./giu
// Five-pin's S is a ball of 8 by itself, unless the count after it is too high to follow one.
const FIVE_PIN = /[\s,;|]+|[FS]?\d+|S +(?:8|1\d)\b|\( *\d+ *\)|H[PS]|CO|./giu

const SLASHED_BALL = /^(?:F?\d+|[XFG-])$/i

function gapOf(piece: string): Gap | undefined {
  if (piece === ' ') return 'space'
  if (piece === 'X' || (piece >= '-' && piece <= '9') || !/^[\s,;|]/.test(piece)) return undefined
  if (piece.includes('|')) return piece.indexOf('|') === piece.lastIndexOf('|') ? 'pipe' : 'fill'
  const cells = piece.replace(/[^\t,;]/g, '').length
  return cells > 1 ? 'empty' : cells ? 'cell' : 'space'
}

function cut(line: string, pattern: RegExp): Token[] {
  const tokens: Token[] = []
  let gap: Gap = 'pipe'
  for (const piece of line.match(pattern) ?? []) {
    const separator = gapOf(piece)
    if (!separator) tokens.push({ mark: piece, gap })
    if (tokens.length > 0) gap = separator ?? 'none'
  }
  return tokens
}

/** Marks that may be written close together, so that outside five-pin each digit is a ball. */
export function cutMarks(rules: Rules, text: string): Token[] {
  return cut(text, isWeighted(rules) ? FIVE_PIN : ONE_DIGIT)
}

export function wordsOf(line: string): string[] {
  return line.match(/[^\s,;|]+/g) ?? []
}

function asSlashed(rules: Rules, line: string): Token[] | undefined {
  if (!line.includes('||')) return undefined
  const frames = line.split('||').map((frame) => frame.split('/').map((ball) => ball.trim()))
  if (frames[0]!.join('/') === '') frames.shift()
  if (frames.at(-1)!.join('/') === '') frames.pop()
  const tokens = frames.flatMap((balls) => balls.map((mark, index): Token => ({ mark, gap: index ? 'slash' : 'pipe' })))
  const fits = ({ mark }: Token): boolean =>
    SLASHED_BALL.test(mark) && (/^\d/.test(mark) ? isCount(rules, mark) : mark.length === 1 || isWeighted(rules))
  return tokens.every(fits) ? tokens : undefined
}

/** The tokens with their gaps changed to `to`, if all of those between them are `from`. */
function ifOnly(tokens: Token[], from: Gap, to: Gap): Token[] {
  const isUniform = tokens.every(({ gap }, index) => index === 0 || gap === from)
  return isUniform ? tokens.map(({ mark }) => ({ mark, gap: to })) : tokens
}

/** Whether each word is one ball. A list of counts stays one with a slip in it, so that the slip gets the blame. */
function isListOfBalls(rules: Rules, line: string): boolean {
  const words = wordsOf(line)
  if (/[^\d\s,;|]/.test(line)) {
    const hasLoneBall = words.slice(0, -1).some((word) => !/^(?:x|10)$/i.test(word))
    return words.every((word) => isBall(rules, word)) && (hasLoneBall || !/x/i.test(line))
  }
  const counts = words.filter((word) => isCount(rules, word)).length
  if (counts === words.length) return true
  const areSlips =
    words.every((word) => Number(word) < 2 * rules.rack) || words.slice(0, -1).some(({ length }) => length === 1)
  return counts * 2 > words.length && areSlips && /\b10\b|[\t,;]/.test(line)
}

function asCounts(rules: Rules, line: string): Token[] | undefined {
  // With another mark and no ten among them, counts and marks are read alike.
  if (/[^\d\s,;|]/.test(line) && (isWeighted(rules) || !line.includes('10'))) return undefined
  // A pipe after every count divides balls, not frames.
  return isListOfBalls(rules, line) ? ifOnly(cut(line, ANY_DIGITS), 'pipe', 'cell') : undefined
}

function cutFrames(rules: Rules, line: string): Token[] {
  if (isWeighted(rules) || !line.includes('10') || !/(?:^|[\s,;|])10(?:$|[\s,;|])/.test(line))
    return cutMarks(rules, line)
  const ten = meaningOfTen(wordsOf(line))
  if (ten === 'one-and-miss') return cutMarks(rules, line)
  const tokens = cut(line, TEN_OR_DIGIT)
  return ten === 'strike' ? tokens : tokens.map(({ mark, gap }) => ({ mark, gap, isInDoubt: mark === '10' }))
}

function asMarks(rules: Rules, line: string): Token[] {
  const tokens = cutFrames(rules, line)
  if (!line.includes('||') || line.replaceAll('||', '').includes('|')) return tokens
  // Without single pipes to tell it from, `||` may divide frames too.
  return tokens.map(({ mark, gap }) => ({ mark, gap: gap === 'fill' ? 'pipe' : gap }))
}

export function tokenize(rules: Rules, line: string): Token[] {
  return asSlashed(rules, line) ?? asCounts(rules, line) ?? asMarks(rules, line)
}
