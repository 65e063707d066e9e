/** The syntax that OGN and PlayOK's text share with chess's PGN. */
import { describe } from '@parlor/core/internal'

type Meaning =
  | { readonly kind: 'tag'; readonly name: string; readonly value: string }
  | { readonly kind: 'move' | 'result'; readonly word: string }
  /** `resumes` is for `7...`, which goes on with move 7 after a comment. */
  | { readonly kind: 'number'; readonly number: number; readonly resumes: boolean }
  | { readonly kind: 'fault'; readonly why: string }

/** A part of the text that means something. */
export type Token = Meaning & {
  /** Where it begins. */
  readonly at: number
  /** The line breaks before it: 2 if there is a blank line. Those inside comments do not count. */
  readonly breaks: 0 | 1 | 2
}

const TAG = /\[\s*([A-Za-z]\w*)\s*(?:"((?:\\.|[^\\\n])*?)"|[“„«](.*?)[”“»])\s*\]/y
const SPACE = /[\s,]+/y
/** The marks with which a commentator praises or blames a move, and the dots that stand for one left out. */
const MARK = /[!?]+|\$\d+|\.{2,}|…/y
const MOVE_NUMBER = /(\d+)(?:(\.{2,}|\. *(?:\.{2,}|…))|\.)/y
const RESULT = /\*|(?:1\/2|½|\d+) ?[\p{Pd}\u2212] ?(?:1\/2|½|\d+)/uy
/** A bracket, or a line that begins with a tag. No comment runs past that, so one left open costs only its own game. */
const BRACKET = /[(){}]|\n(?= *\[[A-Za-z]\w* *["“„«])/g

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

/** Where the comment or variation that opens at `start` ends, and the bracket that is left open if it does not. */
function skipAside(text: string, start: number): { readonly end: number; readonly open?: number } {
  let depth = 0
  let comment: number | undefined
  for (let at = start; ; ) {
    const { 0: bracket, index } = matchAt(BRACKET, text, at) ?? { 0: '\n', index: text.length }
    if (bracket === '\n') return { end: index, open: comment ?? start }
    if (comment !== undefined) comment = bracket === '}' ? undefined : comment
    else if (bracket === '{') comment = index
    else if (bracket !== '}') depth += bracket === '(' ? 1 : -1
    at = index + 1
    if (depth === 0 && comment === undefined) return { end: at }
  }
}

/** What stands at a place, and its length. A fault takes the rest of its line. */
function meaningAt(text: string, at: number, move: RegExp): [Meaning, number] {
  const tag = matchAt(TAG, text, at)
  if (tag) return [{ kind: 'tag', name: tag[1]!, value: tag[2]?.replace(/\\(["\\])/g, '$1') ?? tag[3]! }, tag[0].length]
  const number = matchAt(MOVE_NUMBER, text, at)
  if (number) return [{ kind: 'number', number: Number(number[1]), resumes: number[2] !== undefined }, number[0].length]
  const result = matchAt(RESULT, text, at)
  const word = (result ?? matchAt(move, text, at))?.[0]
  if (word !== undefined) return [{ kind: result ? 'result' : 'move', word }, word.length]
  const why =
    text[at] === '['
      ? 'a tag must look like [Event "Club night"], on one line.'
      : `${describe(matchAt(/\S{1,20}/uy, text, at)![0])} is not a move, a move number or a result.`
  return [{ kind: 'fault', why }, matchAt(/[^\n]+/y, text, at)![0].length]
}

/**
 * The tokens of clean text, one at a time. It goes on after a fault, so that later games can be found.
 *
 * @param move - Matches one move with its marks. It must be sticky.
 */
export function* tokensOf(text: string, move: RegExp): Generator<Token, undefined> {
  let breaks: Token['breaks'] = 0
  for (let at = 0; at < text.length; ) {
    const skipped = (matchAt(SPACE, text, at) ?? matchAt(MARK, text, at))?.[0]
    if (skipped !== undefined) {
      breaks = Math.max(breaks, skipped.split('\n', 3).length - 1) as Token['breaks']
      at += skipped.length
    } else if (text[at] === '{' || text[at] === '(') {
      const { end, open } = skipAside(text, at)
      if (open !== undefined) {
        const why = text[open] === '{' ? 'this comment has no closing }.' : 'this variation has no closing ).'
        yield { kind: 'fault', why, at: open, breaks }
      }
      at = end
    } else {
      const [meaning, length] = meaningAt(text, at, move)
      yield { ...meaning, at, breaks }
      breaks = 0
      at += length
    }
  }
  return undefined
}
