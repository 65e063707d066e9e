/** The `.board` files of ms-toollib. */
import { describe, type Line, textLines } from '@parlor/core/internal'
import { checkClaims, parseCount, unreadable } from './notation'
import { parseGridLines } from './text-grid'

/** How such a file begins, with its version. */
export const DOT_BOARD = /^\s*# *minesweeper-board\b *(.*)/i

/** Reads the `[real]` section, and holds it to the header's size. What the player saw, in `[view]`, is skipped. */
export function parseDotBoard(text: string): string[] {
  const version = DOT_BOARD.exec(text)![1]!.trim()
  if (version.toLowerCase() !== 'v0.1') unreadable(`Only v0.1 of the .board format is known; got ${describe(version)}.`)
  const header = new Map<string, string>()
  const rows: Line[] = []
  let section = ''
  for (const line of textLines(text)) {
    const content = line.text.trim().toLowerCase()
    if (content.startsWith('#')) continue
    const colon = content.indexOf(':')
    if (colon >= 0) header.set(content.slice(0, colon).trim(), content.slice(colon + 1).trim())
    else if (content.startsWith('[')) section = content
    else if (section === '[real]') rows.push(line)
  }
  if (rows.length === 0) unreadable('This .board file has no [real] section, so it does not say where the mines are.')

  const claim = (key: string): number | undefined => (header.has(key) ? parseCount(header.get(key)!, key) : undefined)
  const layout = parseGridLines(rows)
  checkClaims(layout, { rows: claim('rows'), cols: claim('columns'), mines: claim('mines') })
  return layout
}
