/** From a text to the layouts that fit it. */

import { type Row, sameJson } from '@parlor/core/internal'
import { MAX_HEADINGS } from '../../model/limits'
import { unlessRefused } from '../marks/draft'
import type { Context } from '../marks/entry'
import { within } from '../marks/misreading'
import type { Layout, LayoutColumn } from '../tables/layout'
import { filledRows, headerSpotter, isFence, isMarkdownRule } from '../tables/sections'
import { isNumbered } from '../tables/table'
import { fold } from '../vocabulary'
import { findHeaders, type Heading, headingAt, type ScoreColumns } from './headers'
import { layoutsOf } from './kinds'
import { columnsUnder } from './roles'

/** A row of headers, and the rows under it wherever it comes again. */
interface Part {
  readonly heading: Heading
  readonly rows: Row[]
}

function partsOf(rows: readonly Row[], named: ScoreColumns): Part[] {
  const parts = new Map<string, Part>()
  const mayBeHeaders = headerSpotter(rows[0]!.cells)
  let part: Part | undefined
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!
    const key = (at === 0 || mayBeHeaders(row)) && row.cells.map(fold).join('\n')
    if (key && !parts.has(key) && parts.size > MAX_HEADINGS) break
    const heading = key && (parts.get(key)?.heading ?? headingAt(row, rows[at + 1], named))
    if (heading) {
      part = parts.get(key) ?? parts.set(key, { heading, rows: [] }).get(key)
      at += heading.rows - 1
    } else if (!isFence(row) && (part!.rows.length > 0 || !isMarkdownRule(row))) part!.rows.push(row)
  }
  return [...parts.values()]
}

function keyOf({ header, position }: LayoutColumn): string {
  return `${position} ${fold(header)}`
}

/** A layout with the further columns of another of its kind. How frames are written stays open if the two differ on it. */
function joined(layout: Layout, other: Layout): Layout {
  const known = new Set(layout.columns.map(keyOf))
  const columns = [...layout.columns, ...other.columns.filter((column) => !known.has(keyOf(column)))]
  return { ...layout, columns, ...(!sameJson(layout.frames, other.frames) && { frames: { ten: null, divider: null } }) }
}

/** The layouts that fit a clean text, with its rows, or `undefined` if it has no row of headers. */
export function guessTable(
  text: string,
  context: Context,
  named: ScoreColumns,
): { layouts: Layout[]; rows: Row[] } | undefined {
  const found = findHeaders(text, named)
  const rows = found ? filledRows(text, found.separator) : []
  const start = rows.findIndex(({ line }) => line === found!.line)
  if (!found || !headingAt(rows[start]!, rows[start + 1], named)) return undefined
  const layoutsUnder = ({ heading, rows: own }: Part): Layout[] =>
    within({ line: heading.line, name: '' }, () => {
      const columns = columnsUnder(heading, own, context, named)
      return layoutsOf({ ...context, rows: own, meanings: heading.meanings, columns, named }).map(
        ({ kind, ...rest }) => ({
          kind,
          separator: found.separator,
          ...rest,
          ...(heading.rows === 2 && { headerRows: 2 as const }),
        }),
      )
    })
  const [first, ...others] = partsOf(rows.slice(start), named)
  let layouts = layoutsUnder(first!)
  for (const part of others) {
    const more = unlessRefused(() => layoutsUnder(part)) ?? []
    const like = (layout: Layout): Layout | undefined => more.find(({ kind }) => kind === layout.kind)
    const shared = new Set(layouts.flatMap(({ columns }) => columns.filter(isNumbered).map(keyOf)))
    // Under headers of the same numbers, rows of another kind are evidence for that kind.
    if (!layouts.some(like))
      layouts.push(...more.filter(({ columns }) => columns.some((own) => shared.has(keyOf(own)))))
    else layouts = layouts.map((layout) => joined(layout, like(layout) ?? layout))
  }
  return { layouts, rows }
}
