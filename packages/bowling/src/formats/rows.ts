/** A sheet's lines, and whose they are. */

import { RuleError } from '@parlor/core'
import { cleanText, describe, type Line } from '@parlor/core/internal'
import { readName } from '@parlor/core/kit'
import type { Player } from '../model/state'

/** A line cut in two. `name` is `''` if it has none. */
export interface Row {
  readonly number: number
  readonly name: string
  readonly marks: string
}

/** A first cell that cannot be a slip among the marks: its first word is of letters, and not just X, F, G and S. */
const NAME_CELL = /^[\s,;|]*(?![XFGS×\p{Pd}]+[ \t,;|])(\p{L}[\p{L}\p{M}'’.\p{Pd}]*(?: [^\t,;|/]*)?)[\t,;|]/iu
const MARK_WORD = / [XFGS×\p{Pd}\p{N}\u2212()]+(?: |$)/iu

/** A spreadsheet's row, whose cells may be quoted and whose first may be a name. */
function readCells(text: string): readonly [name: string, marks: string] {
  const cells = text.replace(/(?<=^|[\t,;])"([^"]*)"(?=[\t,;]|$)/g, '$1')
  const match = NAME_CELL.exec(cells)
  // Only a tab shows that `Ann X` is one cell, and not a name that lacks its colon and a strike.
  const isName = match && (match[0].endsWith('\t') || !MARK_WORD.test(match[1]!))
  return isName ? [match[1]!, cells.slice(match[0].length)] : ['', cells]
}

function nameOnLine(name: string, line: number): string {
  try {
    return readName(name, '')
  } catch (error) {
    const { code, message } = error as RuleError
    throw new RuleError(code === 'too-large' ? code : 'invalid-notation', `Line ${line}: ${message}`)
  }
}

export function readRow({ number, text }: Line): Row {
  // Marks hold no colon, so a name may hold any number of them.
  const colon = text.lastIndexOf(':')
  if (colon < 0 && !/[\t,;|"]/.test(text)) return { number, name: '', marks: text }
  const [written, marks] = colon < 0 ? readCells(text) : [text.slice(0, colon), text.slice(colon + 1)]
  const name = written.replaceAll('\t', ' ').trim()
  return { number, name: name && nameOnLine(name, number), marks }
}

function plain(name: string): string {
  return cleanText(name).normalize().trim().replace(/ +/g, ' ')
}

/**
 * The row of each player, if any. Rows go to the players of their name, as written or else in another letter case; then
 * the unnamed rows go to the remaining players in order.
 */
export function assignRows(rows: readonly Row[], players: readonly Player[]): (Row | undefined)[] {
  const assigned: (Row | undefined)[] = players.map(() => undefined)
  const names = players.map(({ name }) => plain(name))
  const claim = (row: Row, fits: (name: string) => boolean): boolean => {
    const index = names.findIndex((name, at) => !assigned[at] && fits(name))
    if (index >= 0) assigned[index] = row
    return index >= 0
  }
  const [stray] = rows
    .filter((row) => !(row.name && claim(row, (name) => name === plain(row.name))))
    .filter((row) => !(row.name && claim(row, (name) => name.toLowerCase() === plain(row.name).toLowerCase())))
    .filter((row) => row.name || !claim(row, () => true))
  if (stray) {
    const whose = stray.name ? `called ${describe(stray.name)} ` : ''
    throw new RuleError('invalid-notation', `Line ${stray.number}: the options have no player ${whose}left for it.`)
  }
  return assigned
}
