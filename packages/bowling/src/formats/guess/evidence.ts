/** What a table's rows show, where its headers leave a question open. Nothing is decided by counting them. */

import type { Row } from '@parlor/core/internal'
import { BALLS_COUNTED, FRAMES, isWeighted, type Rules, TENTH } from '../../model/variants'
import { ballsIn } from '../../rules/card'
import { pinsOf } from '../../rules/rack'
import type { Context, Entry } from '../marks/entry'
import { dividerShownBy, type FrameStyle, tenShownBy } from '../marks/frame-style'
import { wholeNumber } from '../marks/totals'
import type { Layout } from '../tables/layout'
import { rowReader } from '../tables/sections'
import { cellAt, columnsOf, marksAt, numberedColumns, openTable } from '../tables/table'

/** The rows under some headers, and what they are read with. */
export interface Sample extends Context {
  readonly rows: readonly Row[]
}

/** One way to read some numbered columns. */
export interface Candidate {
  readonly layout: Layout
  /** A quick test of a row's cells, without which it does not fit. */
  readonly mayFit: (cells: readonly string[], row: Row) => boolean
  /** Whether a row that fits nothing else shows that this is right. It does by default. */
  readonly shows?: (cells: readonly string[]) => boolean
  /** Whether a row fits though it cannot be read. */
  readonly fitsUnread?: (row: Row) => boolean
}

/** What gives the first game of a row under a layout, or `undefined` if it has none. */
function gameFinder(layout: Layout, context: Context): (row: Row) => Entry | undefined {
  const read = rowReader(openTable(layout, layout.columns, context))
  return (row) => read(row).find((reading) => reading.type === 'game')
}

/**
 * The layouts that some row fits, and fits no other. If there are none, it is all that the rows leave possible.
 * Only the first candidate may have marks.
 */
export function weigh(
  candidates: readonly Candidate[],
  columns: readonly (number | undefined)[],
  sample: Sample,
): Layout[] {
  if (candidates.length === 1) return [candidates[0]!.layout]
  const finders = new Map(candidates.map((own) => [own, gameFinder(own.layout, sample)]))
  const [shown, possible] = [new Set<Candidate>(), new Set<Candidate>()]
  for (const row of sample.rows) {
    if (shown.has(candidates[0]!) && columns.some((at) => row.cells[at!] === 'X' || row.cells[at!]?.[1] === '/'))
      continue
    const cells = columns.map((at) => marksAt(row, at))
    const mayShow = (own: Candidate): boolean => !shown.has(own) && own.mayFit(cells, row)
    if (!cells.some(Boolean) || !candidates.some(mayShow)) continue
    const some = candidates.filter(({ mayFit }) => mayFit(cells, row))
    for (const own of some) possible.add(own)
    if (!some.some((own) => !shown.has(own) && own.shows?.(cells) !== false)) continue
    const [only, other] = some.filter((own) => own.fitsUnread?.(row) || finders.get(own)!(row))
    if (only && !other && only.shows?.(cells) !== false) shown.add(only)
  }
  const left = candidates.filter((own) => (shown.size > 0 ? shown : possible).has(own))
  // With no cell to go by, the layouts of a whole card read the same totals.
  return (left.length > 0 ? left : columns.length < FRAMES ? candidates : candidates.slice(0, 1)).map(
    ({ layout }) => layout,
  )
}

/** Whether ten cells rise as a card's running totals do. */
export function areRunning({ rack }: Rules, cells: readonly string[]): boolean {
  const most = BALLS_COUNTED * rack
  const isStep = (cell: string, at: number): boolean => {
    const step = Number(/^0\d|^$/.test(cell) ? Number.NaN : cell) - Number(cells[at - 1] ?? 0)
    return step >= 0 && step <= most
  }
  return cells.length === FRAMES && Number(cells[TENTH]) > most && cells.every(isStep)
}

/** The one answer among some, or `null` if there is none or more. */
function agreed<T>(answers: ReadonlySet<T | null>): T | null {
  const [one = null, other] = [...answers].filter((answer) => answer !== null)
  return other === undefined ? one : null
}

/** A layout of frames in cells, with what its rows agree on of how those are written. */
export function withFrameStyle(layout: Layout, sample: Sample): Layout {
  const { rules, rows } = sample
  const columns = numberedColumns(layout, 'marks', 'frame')
  const [dividers, tens] = [new Set<FrameStyle['divider']>(), new Set<FrameStyle['ten']>()]
  const withTens: Row[] = []
  for (const row of rows) {
    let isLong = false
    let hasTen = false
    for (let frame = 0; frame < columns.length; frame++) {
      const cell = row.cells[columns[frame]!] ?? ''
      isLong ||= cell.length > 2 && frame < TENTH
      hasTen ||= cell.length > 2 ? cell.includes('10') : cell === '10'
    }
    if (hasTen && !isWeighted(rules)) withTens.push(row)
    // Only a longer cell can hold a divider.
    if (!dividers.has('none') || isLong)
      dividers.add(
        dividerShownBy(
          rules,
          columns.map((at) => marksAt(row, at)),
          false,
        ),
      )
  }
  const divider = agreed(dividers)
  const find = gameFinder({ ...layout, frames: { divider, ten: null } }, sample)
  for (const row of withTens) {
    const cells = columns.map((at) => marksAt(row, at))
    const frame = cells.slice(0, FRAMES).findIndex((cell) => cell.startsWith('10'))
    const bowled = frame < 0 ? undefined : find(row)?.bowled
    const ball = typeof bowled === 'object' ? ballsIn(bowled, frame)[0] : undefined
    tens.add(ball === undefined ? tenShownBy(cells) : pinsOf(ball) === 1 ? 'one-and-miss' : 'strike')
    if (tens.has('strike') && tens.has('one-and-miss')) break
  }
  return { ...layout, frames: { ten: agreed(tens), divider } }
}

/** A layout of several games a row, whose handicap is that of the series if some row's total counts it only once. */
export function withSeriesHandicap(layout: Layout, { rows }: Sample): Layout {
  const [[handicap], totals] = [columnsOf(layout, 'handicap'), columnsOf(layout, 'score', 'total', 'series', 'pins')]
  const games = numberedColumns(layout, 'score', 'game')
  const totalOf = (row: Row): number | [] => {
    const scores = games.flatMap((at) => (cellAt(row, at) === '' ? [] : (wholeNumber(cellAt(row, at)) ?? Number.NaN)))
    const added = wholeNumber(cellAt(row, handicap)) ?? 0
    return (added > 0 && scores.length > 1 && scores.reduce((sum, score) => sum + score, added)) || []
  }
  const others = columnsOf(layout, 'unknown', 'note')
  if (handicap === undefined || totals.length + others.length === 0) return layout
  const added = rows.flatMap((row) => [totalOf(row)].flat().map((total) => ({ row, total })))
  const holds =
    (at: number) =>
    ({ row, total }: (typeof added)[number]): boolean =>
      wholeNumber(cellAt(row, at)) === total
  // In a column that is not known to be a total, one such number could be chance.
  if (!totals.some((at) => added.some(holds(at))) && !others.some((at) => added.length > 0 && added.every(holds(at))))
    return layout
  return {
    ...layout,
    columns: layout.columns.map((own, at) => (at === handicap ? { ...own, role: 'series-handicap' } : own)),
  }
}
