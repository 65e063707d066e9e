/** Rows that are no game: sums, notes, and the rows of bowlers who were away. */

import { describe, type Row } from '@parlor/core/internal'
import { MAX_SIDE } from '../../model/limits'
import { endsInMarks } from '../lines/names'
import { isTitle } from '../lines/prose'
import { refuseText } from '../marks/misreading'
import { fold, labelsFigure, means, nameKey, saysAbsent, tickIn } from '../vocabulary'
import { cellAt, columnsOf, nameAt, type Table } from './table'

const MENTIONS_ABSENCE = /^(?:absent|blind)\b|^[^'].*\b(?:absent|blind)$/i
const AWAY_AFTER_NAME = /(?: *[([](?:absent|abs|blind)[)\]]| +- +(?:absent|blind))$/i

/**
 * What tells whether a row is labelled as one of figures, and refuses a label that could be a name. `marks` are the
 * row's cells of balls, which no such row has.
 */
export function sumsFinder(table: Table): (row: Row, marks: readonly string[]) => boolean {
  const { names, players, isSheet } = table
  const [team] = columnsOf(table, 'team')
  const counters = columnsOf(table, 'week', 'date', 'game-number', 'frame-number').filter((at) => !names.includes(at))
  const isLabel = (cell: string): boolean => cell > '9\uffff' && labelsFigure(cell) === 'wholly'
  return (row, marks) => {
    const name = cellAt(row, names[0]) || cellAt(row, names[1])
    const label = labelsFigure(name)
    if (names.length === 0 && isLabel(row.cells.find(Boolean)!)) return true
    if (names.length > 0 && name === '') return row.cells.some((cell) => cell > '9\uffff' && labelsFigure(cell))
    if (!label) return counters.some((at) => isLabel(cellAt(row, at)) && !/\d$/.test(cellAt(row, at)))
    if (players?.has(nameKey(name))) return false
    const isOfTeam =
      cellAt(row, team) !== '' && labelsFigure(fold(name).replace(fold(cellAt(row, team)), '')) === 'wholly'
    if (label === 'partly' && marks.some((cell) => /[x/]/i.test(cell))) return false
    const isSure = (label === 'wholly' || isOfTeam) && !marks.some((cell) => /[x/]/i.test(cell))
    if (isSure && !(isSheet && means(name, 'handicap'))) return true
    return refuseText(
      `${describe(name)} could label figures, or be a bowler. Remove the row, or write the name behind an apostrophe.`,
    )
  }
}

/** What gives the name of a row's bowler if some cell, other than those of `games`, says that they were away. */
export function absenteeFinder(table: Table, games: readonly (number | undefined)[]): (row: Row) => string | undefined {
  const ticks = columnsOf(table, 'absent')
  const others = table.columns.flatMap(({ role }, at) => (games.includes(at) || role === 'opponent' ? [] : at))
  const notes = columnsOf(table, 'note', 'unknown')
  return (row) => {
    if (ticks.length === 0 && !row.cells.some((cell) => cell.length > 2 && /abs|blind/i.test(cell))) return undefined
    const isTicked = (at: number): boolean =>
      tickIn(cellAt(row, at)) ??
      (saysAbsent(cellAt(row, at)) ||
        refuseText(`Write yes or no under ${describe(table.columns[at]!.header)}; got ${describe(cellAt(row, at))}.`))
    const isMarked = (at: number): boolean => saysAbsent(cellAt(row, at))
    const name = cellAt(row, table.names.at(-1))
    if (ticks.some(isTicked) || others.some(isMarked) || (name[0] !== "'" && AWAY_AFTER_NAME.test(name)))
      return nameAt(table, row).replace(AWAY_AFTER_NAME, '')
    const note = row.cells[notes.find((at) => MENTIONS_ABSENCE.test(cellAt(row, at))) ?? row.cells.length]
    if (note === undefined || !games.some((at) => /^\d+$/.test(cellAt(row, at)))) return undefined
    return refuseText(`${describe(note)} may or may not mark an absence. Write Absent alone, or reword it.`)
  }
}

/** Refuses a row with no games if it seems to hold some all the same, in a cell that was not divided. */
export function checkUndivided({ cells }: Row, name: string): void {
  const [cell = '', other] = cells.filter(Boolean)
  const isLine = other === undefined && !isTitle(cell) && (endsInMarks(cell) || /[\s,;:|]\d{3}\b/.test(cell))
  if (isLine || endsInMarks(name))
    refuseText('This line is not divided as the headers are. Divide it so, or remove it.')
}

/**
 * What refuses a row that adds up the rows of two or more other bowlers just above it, in two or more of `columns` and at least half of them. It
 * must be given each row of games in turn.
 */
export function sumChecker(columns: readonly (number | undefined)[]): (row: Row, name: string) => void {
  const above: { readonly name: string; readonly numbers: readonly number[] }[] = []
  return (row, name) => {
    if (columns.length < 2) return
    const numbers = columns.map((at) => Number(row.cells[at!]) || Number(/\d+/.exec(cellAt(row, at))?.[0] ?? 0))
    // Among many games, two columns would add up by chance.
    const needed = Math.max(2, numbers.filter(Boolean).length / 2)
    const left = [...numbers]
    const names = [name]
    for (let at = above.length - 1; at >= 0 && names.length <= MAX_SIDE && !names.includes(above[at]!.name); at--) {
      names.push(above[at]!.name)
      let equal = 0
      let open = 0
      above[at]!.numbers.forEach((number, column) => {
        left[column]! -= number
        if (number > 0 && number < numbers[column]! && left[column] === 0) equal++
        if (numbers[column]! > 0 && left[column]! >= 0) open++
      })
      if (open < needed) break
      if (equal >= needed) {
        const rows = names.length - 1
        refuseText(`This looks like the sum of the ${rows} rows above. If it is, label it Total; if not, move it.`)
      }
    }
    above.push({ name, numbers })
  }
}
