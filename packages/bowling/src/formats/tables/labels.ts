/** Rows that are no game: sums, notes, and the rows of bowlers who were away. */

import { describe, plural, type Row } from '@parlor/core/internal'
import { MAX_HEADER, MAX_SIDE } from '../../model/limits'
import { endsInMarks } from '../lines/names'
import { isTitle } from '../lines/prose'
import { linesOf, type Reading } from '../marks/entry'
import { refuseText } from '../marks/misreading'
import { fold, labelsFigure, means, nameKey, saysAbsent, tickIn } from '../vocabulary'
import { cellAt, checkWidth, columnsOf, fieldReader, nameAt, type Table } from './table'

/** A name with a mark of absence set off from it: `Bo (abs)`, `Bo - blind`, `Blind (Bo)`, `Absent: Bo`. */
const MARKED_NAME =
  /^([^'].*?)(?: *[([](?:absent|abs|blind)[)\]]| *[-:,] *(?:absent|blind))$|^(?:absent|blind) *(?:[-:] *(.+)|\((.+)\))$/i
const AT_EITHER_END = /^(?:absent|blind)\b|^[^'].*\b(?:absent|blind|pacer\))$/i
const IN_A_NOTE = /^(?!').*\b(?:absent|blind)\b|^(?:bl|dn[bp]|forfeit|pacer)$/is

/** Headers that give no role, and the cells under them that say that a row's scores may not count. */
const TELLING: readonly (readonly [header: RegExp, says: (cell: string) => boolean])[] = [
  [/^status$/, (cell) => /^[ab]$/i.test(cell)],
  [/^(?:present|attended|here)\??$/, (cell) => cell !== '' && tickIn(cell) === false],
  [/^(?:absent|blind|forfeit|pacer)\??$/, (cell) => tickIn(cell) === true],
]

/**
 * What skips a row of figures. It keeps the week and the team that the row gives, which may be merged over the rows
 * below. A title of figures is refused, since those would be read as games.
 */
export function sumsSkipper(table: Table): (row: Row, marks: readonly string[]) => Reading | undefined {
  const isSums = sumsFinder(table)
  const carried = columnsOf(table, 'week', 'date', 'team', 'lane', 'match')
  const fieldsOf = fieldReader(table, [])
  return (row, marks) => {
    const [first, second] = row.cells[1] && row.cells[0] ? [] : row.cells.filter(Boolean)
    if (
      first &&
      !second &&
      (/standings/i.test(first) ||
        (labelsFigure(first) && /high|low|best|with|s$/i.test(first) && !/total/i.test(first)))
    )
      refuseText(`${describe(first)} seems to head figures that are no games. Remove it, and any such rows below it.`)
    if (!isSums(row, marks)) return undefined
    const reason = nameAt(table, row)
      .split(' ')
      .some((word) => means(word, 'handicap'))
      ? 'handicap'
      : 'sums'
    const cells = row.cells.map((cell, at) => (carried.includes(at) && !labelsFigure(cell) ? cell : ''))
    return {
      type: 'skipped',
      ...linesOf([row]),
      reason,
      ...(cells.some(Boolean) && { name: '', fields: fieldsOf({ ...row, cells }) }),
    }
  }
}

/**
 * What tells whether a row is labelled as one of figures, and refuses a label that could be a name. `marks` are the
 * row's cells of balls, which no such row has.
 */
function sumsFinder(table: Table): (row: Row, marks: readonly string[]) => boolean {
  const { names, players, isSheet } = table
  const [team] = columnsOf(table, 'team')
  const counters = columnsOf(table, 'week', 'date', 'game-number', 'frame-number').filter((at) => !names.includes(at))
  const isLabel = (cell: string): boolean => cell > '9\uffff' && labelsFigure(cell) === 'wholly'
  return (row, marks) => {
    const name = cellAt(row, names[0]) || cellAt(row, names[1])
    const label = labelsFigure(name)
    if (names.length === 0 && isLabel(row.cells.find(Boolean)!)) return true
    if (names.length > 0 && name === '') return row.cells.some(marks.some(Boolean) ? isLabel : labelsFigure)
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
  // A team may be called Blind Mice, so that word raises a doubt only in some places.
  const doubts = table.columns.flatMap(({ role, header }, at) => {
    const mayBeBowler = table.names.includes(at) && !means(header, 'team')
    const shape = role === 'note' ? IN_A_NOTE : role === 'unknown' || mayBeBowler ? AT_EITHER_END : undefined
    const tells = header[0] === "'" ? undefined : TELLING.find(([word]) => word.test(fold(header)))?.[1]
    return shape ? { at, tells, says: (cell: string) => shape.test(cell) || tells?.(cell) } : []
  })
  const isTold = ticks.length > 0 || doubts.some(({ tells }) => tells)
  return (row) => {
    if (!isTold && !others.some((at) => /abs|bl|dn[bp]|forfeit|pacer/i.test(row.cells[at] ?? ''))) return undefined
    const isTicked = (at: number): boolean =>
      tickIn(cellAt(row, at)) ??
      (saysAbsent(cellAt(row, at)) ||
        refuseText(`Write yes or no under ${describe(table.columns[at]!.header)}; got ${describe(cellAt(row, at))}.`))
    const isMarked = (at: number): boolean => saysAbsent(cellAt(row, at).replace(/ #?\d$/, ''))
    const name = nameAt(table, row)
    const marked = cellAt(row, table.names[0])[0] === "'" || name.length > MAX_HEADER ? null : MARKED_NAME.exec(name)
    if (marked) return marked.slice(1).join('')
    if (ticks.some(isTicked) || others.some(isMarked)) return name
    const doubt = doubts.find(({ at, says }) => says(cellAt(row, at)))
    if (!doubt || !games.some((at) => /^\d+$/.test(cellAt(row, at)))) return undefined
    return refuseText(
      `${describe(cellAt(row, doubt.at))} may mean that these scores do not count. Write abs for them if so, and otherwise reword it or put an apostrophe before it.`,
    )
  }
}

/** Refuses a row with no games if it seems to hold some all the same, in a cell that was not divided. */
export function checkUndivided(table: Table, row: Row): void {
  checkWidth(table, row)
  const [cell = '', other] = row.cells.filter(Boolean)
  const isLine = other === undefined && !isTitle(cell) && (endsInMarks(cell) || /[\s,;:|]\d{3}\b/.test(cell))
  if (isLine || endsInMarks(nameAt(table, row)))
    refuseText('This line is not divided as the headers are. Divide it so, or remove it.')
}

/**
 * What refuses a row that adds up the rows of two or more other bowlers just above it, in two or more of `columns` and
 * at least half of them. One row is enough if this one is named as its team is. It must be given each row in turn.
 */
export function sumChecker(table: Table, columns: readonly (number | undefined)[]): (row: Row, name: string) => void {
  const [team] = columnsOf(table, 'team')
  const above: { readonly name: string; readonly numbers: readonly number[] }[] = []
  return (row, name) => {
    if (columns.length < 2) return
    const numbers = columns.map((at) => Number(row.cells[at!]) || Number(/\d+/.exec(cellAt(row, at))?.[0] ?? 0))
    // Among many games, two columns would add up by chance.
    const needed = Math.max(2, numbers.filter(Boolean).length / 2)
    const isTeam = name === cellAt(row, team)
    const left = numbers.slice()
    const names = [name]
    for (let at = above.length - 1; at >= 0 && !names.includes(above[at]!.name); at--) {
      names.push(above[at]!.name)
      let equal = 0
      let open = 0
      for (let column = 0; column < numbers.length; column++) {
        const number = above[at]!.numbers[column]!
        left[column]! -= number
        if (number > 0 && (isTeam || number < numbers[column]!) && left[column] === 0) equal++
        if (numbers[column]! > 0 && left[column]! >= 0) open++
      }
      if (open < needed) break
      if (equal >= needed) {
        const rows = plural(names.length - 1, 'row')
        refuseText(`This looks like the sum of the ${rows} above. If it is, label it Total; if not, move it.`)
      }
    }
    if (above.push({ name, numbers }) > MAX_SIDE) above.shift()
  }
}
