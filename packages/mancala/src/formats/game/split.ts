/** Where one game ends and the next begins. It plays no move, so a game that is wrong costs only itself. */
import { RuleError } from '@parlor/core'
import { type Token, tokensOf } from './tokens'

/** The text of one game, and where it begins in the whole, counted from 1. */
export interface Source {
  readonly text: string
  readonly line: number
  readonly column: number
}

/** The line and column, in the whole text, of a place in a game. */
function placeOf({ text, line, column }: Source, at: number): Omit<Source, 'text'> {
  const lines = text.slice(0, at).split('\n')
  return { line: line + lines.length - 1, column: lines.at(-1)!.length + (lines.length > 1 ? 1 : column) }
}

/** Refuses a game, with the line and column of a place in it. */
export function refuseAt(source: Source, at: number, message: string): never {
  const { line, column } = placeOf(source, at)
  throw new RuleError('invalid-notation', `Line ${line}, column ${column}: ${message}`)
}

/** What has been seen of a game. */
interface Seen {
  readonly tags: Set<string>
  hasFault: boolean
  hasResult: boolean
  moves: number
  /** The last move number, and the moves before it. */
  numbered?: { readonly number: number; readonly moves: number }
}

const nothingSeen = (): Seen => ({ tags: new Set(), hasFault: false, hasResult: false, moves: 0 })

/** Numbering starts again. A number may be repeated for the second half of its move, as in `7. C 7. c`. */
function startsAgain({ moves, numbered }: Seen, { number, resumes, breaks }: Token & { kind: 'number' }): boolean {
  if (numbered?.number !== number) return number === 1 && moves > (resumes && !numbered ? 1 : 0)
  return !resumes && (breaks === 2 || moves > numbered.moves + 1)
}

function beginsAnother(seen: Seen, token: Token): boolean {
  const { tags, hasFault, hasResult, moves, numbered } = seen
  const hasPlay = hasResult || moves > 0 || numbered !== undefined
  if (token.kind === 'tag' && hasPlay) return true
  if (hasResult) return token.kind === 'number' || (token.breaks > 0 && token.kind !== 'result')
  if (token.kind === 'number' && moves > 0) return startsAgain(seen, token)
  if (token.breaks < 2 || token.kind === 'result') return false
  if (token.kind === 'tag' && tags.has(token.name.toLowerCase())) return true
  // Without move numbers, nothing shows that the moves after a blank line go on from those before it.
  return numbered === undefined && (moves > 0 || (hasFault && tags.size === 0))
}

function note(seen: Seen, token: Token): void {
  if (token.kind === 'tag') seen.tags.add(token.name.toLowerCase())
  if (token.kind === 'fault') seen.hasFault = true
  if (token.kind === 'result') seen.hasResult = true
  if (token.kind === 'move') seen.moves++
  if (token.kind === 'number') seen.numbered = { number: token.number, moves: seen.moves }
}

/**
 * The games of clean text, each from its first token. There are none if it has only spaces and comments.
 *
 * @param move - Matches one move with its marks. It must be sticky.
 */
export function* splitGames(text: string, move: RegExp): Generator<Source, undefined> {
  let seen: Seen | undefined
  let start = 0
  let place = { line: 1, column: 1 }
  for (const token of tokensOf(text, move)) {
    if (seen === undefined || beginsAnother(seen, token)) {
      const before = { text: text.slice(start, token.at), ...place }
      if (seen !== undefined) yield before
      place = placeOf(before, before.text.length)
      start = token.at
      seen = nothingSeen()
    }
    note(seen, token)
  }
  if (seen !== undefined) yield { text: text.slice(start), ...place }
  return undefined
}
