/** Finds the one board in a line of text or a URL, as PTTACG and Simon Tatham's Mines write them. */
import type { LayoutOptions } from '../model/options'
import { unreadable } from './notation'
import { parsePttacg } from './pttacg'
import { parseTatham } from './tatham'

/** A size with a mine count or a colon, or a square's side with a colon and what follows one. `1x1` may be cells. */
const TATHAM = /(?:^|[#\s])(\d{1,9}(?: ?x ?\d+)? ?n\d|\d{1,9} ?x ?[\dx]+a? *:|\d{1,9}a?:(?:\d+,\d|[umr]|[\da-f]+\s*$))/g

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0
}

/** The board of a link or a game ID; `undefined` if the text is neither. */
export function parseLink(input: string): LayoutOptions | undefined {
  const text = input
    .replace(/%([2-7][\da-f])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .toLowerCase()
  const ids = [...text.matchAll(TATHAM)]
  const queries = Math.max(count(text, /(?:^|[?&\s])b *=/g), count(text, /(?:^|[?&\s])m *=/g))
  const id = ids[0]
  // Numbers with colons down the side of a grid are no IDs.
  if (id && /\*/.test(text)) return undefined
  if (ids.length + queries > 1) unreadable('The text has more than one board. Give one link or game ID at a time.')
  // A long link is often wrapped.
  const compact = (part: string): string => part.replace(/\s/g, '')
  if (id) return parseTatham(compact(text.slice(id.index + id[0].length - id[1]!.length)))
  if (queries > 0) return { layout: parsePttacg(compact(text)) }
  if (text.includes('://'))
    unreadable("This link has no board: neither PTTACG's ?b=SIZE&m=MINES, nor a Tatham game ID after #.")
  return undefined
}
