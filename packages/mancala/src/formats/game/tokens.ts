/** The syntax that OGN and PlayOK's text share with chess's PGN. */
import { RuleError } from '@parlor/core'
import { describe } from '@parlor/core/internal'

/** A part of the text that means something, and where it begins. */
export type Token = { readonly at: number } & (
  | { readonly kind: 'tag'; readonly name: string; readonly value: string }
  | { readonly kind: 'move' | 'result'; readonly word: string }
  | { readonly kind: 'stray' }
)

const TAG = /\[\s*([A-Za-z]\w*)\s*(?:"((?:\\.|[^\\\n])*?)"|[“„«](.*?)[”“»])\s*\]/y
/** Separators, comments, and the marks with which a commentator praises or blames a move. */
const IGNORED = /[\s,]+|\{[^}]*\}|[!?]+|\$\d+|\.{2,}|…/y
const MOVE_NUMBER = /\d+\./y
const RESULT = /\*|(?:1\/2|½|\d+) ?[\p{Pd}\u2212] ?(?:1\/2|½|\d+)/uy
const IN_VARIATION = /\{[^}]*\}|[^(){]+/y

/** Refuses the text, with the line and column of a place in it. */
export function refuseAt(text: string, at: number, message: string): never {
  const lines = text.slice(0, at).split('\n')
  throw new RuleError('invalid-notation', `Line ${lines.length}, column ${lines.at(-1)!.length + 1}: ${message}`)
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

/** Refuses what stands at a place where no token begins. */
export function refuseWord(text: string, at: number): never {
  if (text[at] === '{') refuseAt(text, at, 'this comment has no closing }.')
  if (text[at] === '[') refuseAt(text, at, 'a tag must look like [Event "Club night"], on one line.')
  return refuseAt(
    text,
    at,
    `${describe(matchAt(/\S{1,20}/uy, text, at)![0])} is not a move, a move number or a result.`,
  )
}

/** Where the variation that opens at `start` ends. It may hold others. */
function skipVariation(text: string, start: number): number {
  let depth = 0
  let at = start
  do {
    if (at === text.length) refuseAt(text, start, 'this variation has no closing ).')
    if (text[at] === '(' || text[at] === ')') depth += text[at++] === '(' ? 1 : -1
    else at += (matchAt(IN_VARIATION, text, at) ?? refuseWord(text, at))[0].length
  } while (depth > 0)
  return at
}

function tokenAt(text: string, at: number, move: RegExp): [Token, number] {
  const tag = matchAt(TAG, text, at)
  if (tag)
    return [{ kind: 'tag', at, name: tag[1]!, value: tag[2]?.replace(/\\(["\\])/g, '$1') ?? tag[3]! }, tag[0].length]
  const result = matchAt(RESULT, text, at)
  const word = (result ?? matchAt(move, text, at))?.[0]
  if (word === undefined) return [{ kind: 'stray', at }, text.length - at]
  return [{ kind: result ? 'result' : 'move', at, word }, word.length]
}

/**
 * The tags, moves and results of clean text, one at a time, up to anything stray. Move numbers must run on, which catches a lost line.
 *
 * @param move - Matches one move with its marks. It must be sticky.
 */
export function* tokensOf(text: string, move: RegExp): Generator<Token, undefined> {
  let previous: number | undefined
  for (let at = 0; at < text.length; ) {
    const ignored = matchAt(IGNORED, text, at)
    const digits = matchAt(MOVE_NUMBER, text, at)?.[0]
    if (ignored) {
      at += ignored[0].length
    } else if (digits) {
      const number = Number(digits)
      if (previous !== undefined && number !== previous && number !== previous + 1) {
        refuseAt(
          text,
          at,
          `move number ${previous} is followed by ${describe(number)}, so moves are missing or from another game.`,
        )
      }
      previous = number
      at += digits.length - (text[at + digits.length] === '.' ? 1 : 0)
    } else if (text[at] === '(') {
      at = skipVariation(text, at)
    } else {
      const [token, length] = tokenAt(text, at, move)
      yield token
      at += length
    }
  }
  return undefined
}
