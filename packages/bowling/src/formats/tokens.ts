/** Cuts a line into marks, and tells which of the three kinds of notation it is in. */
import { isWeighted, type Rules } from '../model/variants'

/**
 * What stands before a mark: nothing, the slash of slashed notation, spaces, one comma, semicolon or tab, several of
 * those around an empty cell, a pipe, or the `||` before fill balls.
 */
export type Gap = 'none' | 'slash' | 'space' | 'cell' | 'empty' | 'pipe' | 'fill'

export interface Token {
  readonly mark: string
  readonly gap: Gap
}

// Each matches a run of separators or one mark. Any other character comes out as a mark, to be refused by name.
const ONE_DIGIT = /[\s,;|]+|(?:S *)?\d|\( *\d *\)|./giu
const ANY_DIGITS = /[\s,;|]+|(?:F|S *)?\d+|\( *\d+ *\)|./giu

const SLASHED_BALL = /^(?:F?\d+|[XFG\p{Pd}\u2212])$/iu

function gapOf(piece: string): Gap | undefined {
  if (piece === ' ') return 'space'
  if (!/^[\s,;|]/.test(piece)) return undefined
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

/** Whether a word is a whole number up to a full rack, without a leading zero. */
function isCount(rules: Rules, word: string): boolean {
  return `${Number.parseInt(word, 10)}` === word && Number(word) <= rules.rack
}

function asSlashed(rules: Rules, line: string): Token[] | undefined {
  if (!line.includes('||')) return undefined
  const frames = line.split('||').map((frame) => frame.split('/').map((ball) => ball.trim()))
  if (frames[0]!.join('/') === '') frames.shift()
  if (frames.at(-1)!.join('/') === '') frames.pop()
  const tokens = frames.flatMap((balls) => balls.map((mark, index): Token => ({ mark, gap: index ? 'slash' : 'pipe' })))
  const isBall = ({ mark }: Token): boolean =>
    SLASHED_BALL.test(mark) && (/^\d/.test(mark) ? isCount(rules, mark) : mark.length === 1 || isWeighted(rules))
  return tokens.every(isBall) ? tokens : undefined
}

/** The tokens with their gaps changed to `to`, if all of those between them are `from`. */
function ifOnly(tokens: Token[], from: Gap, to: Gap): Token[] {
  const isUniform = tokens.every(({ gap }, index) => index === 0 || gap === from)
  return isUniform ? tokens.map(({ mark }) => ({ mark, gap: to })) : tokens
}

function asCounts(rules: Rules, line: string): Token[] | undefined {
  if (/[^\d\s,;|]/.test(line)) return undefined
  const tokens = cut(line, ANY_DIGITS)
  // A pipe after every count divides balls, not frames.
  return tokens.every(({ mark }) => isCount(rules, mark)) ? ifOnly(tokens, 'pipe', 'cell') : undefined
}

function asMarks(rules: Rules, line: string): Token[] {
  const tokens = cut(line, isWeighted(rules) ? ANY_DIGITS : ONE_DIGIT)
  if (!line.includes('||') || line.replaceAll('||', '').includes('|')) return tokens
  // Without single pipes to tell it from, `||` may divide frames too.
  return tokens.map(({ mark, gap }) => ({ mark, gap: gap === 'fill' ? 'pipe' : gap }))
}

export function tokenize(rules: Rules, line: string): Token[] {
  return asSlashed(rules, line) ?? asCounts(rules, line) ?? asMarks(rules, line)
}
