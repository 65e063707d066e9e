/** Which of the games' fields a season goes by. */

import { checkLimit, readFields, readName, reject } from '@parlor/core/kit'
import { isNothing, LOW_GAME } from '../../formats/marks/totals'
import type { ColumnRole } from '../../formats/tables/layout'
import { fieldKeys } from '../../formats/tables/table'
import { fold, isDitto, meaningOf, means } from '../../formats/vocabulary'
import { groupBy } from '../../model/group-by'
import { MAX_COLUMNS } from '../../model/limits'
import { perfectScore, RULES } from '../../model/variants'
import { fieldIn, type Given, type GivenTable } from '../read-table'
import { refuseRow, refuseSeason } from '../refusals'

/** The headers of a season's columns, where they are unusual. `null` says that there is no such column. */
export interface SeasonColumns {
  /** The week's number or name. */
  readonly week?: string | null | undefined
  /** The date, which stands for the week if there is no column for that. */
  readonly date?: string | null | undefined
  /** The team that the game was bowled for. */
  readonly team?: string | null | undefined
  /** The team that it was bowled against. */
  readonly opponent?: string | null | undefined
  /** The lane or the pair of lanes. */
  readonly lane?: string | null | undefined
  /** The game's number in its match. */
  readonly game?: string | null | undefined
  /** The bowler's entering average. */
  readonly average?: string | null | undefined
  /** The bowler's handicap for each game of that night. With `null`, the rules give it. */
  readonly handicap?: string | null | undefined
}

const NAMED = ['week', 'date', 'team', 'opponent', 'lane', 'game', 'average', 'handicap'] as const

export const USES = [...NAMED, 'match', 'position', 'season', 'substitute', 'series-handicap', 'team-number'] as const

/** The headers of each use. Files that were joined may spell one differently. */
export type Headers = Readonly<Record<(typeof USES)[number], readonly string[]>>

/** The vocabulary's rank for a header such as `Team #`. */
const TEAM_NUMBER = 2

/** The average in a cell, which may be flagged as last season's: `bk171`, `171*`. It is `NaN` if it is no number. */
export function averageIn(cell: string): number | undefined {
  // A bowler with no games yet has 0, or a spreadsheet's division by it.
  if (isNothing(cell) || /^(?:-+|0(?:[.,]0+)?|new|#DIV\/0!)$/i.test(cell)) return undefined
  const number = /^(?:bk ?|\*)?(\d+)(?:[.,]\d*)?\*?$/i.exec(cell.normalize('NFKC'))?.[1]
  return Number(number) <= perfectScore(RULES['five-pin']) ? Number(number) : Number.NaN
}

/** Whether all the numbers in a column are from 50 to a perfect game. */
function mayBeAverages(entries: readonly Given[], header: string): boolean {
  const tenPin = perfectScore(RULES['ten-pin'])
  const most = entries.some(({ result }) => Number(result) > tenPin) ? Infinity : tenPin
  const cells = new Set(entries.map((entry) => fieldIn(entry, header)))
  const numbers = [...cells].flatMap((cell) => (/^[\d.,]+$|^bk|\*/i.test(cell) ? (averageIn(cell) ?? []) : []))
  return numbers.length > 0 && numbers.every((number) => number >= LOW_GAME && number <= most)
}

/** Whether a column divides the bowlers into two or more groups: by text, or by numbers that stay with each and make equal groups. */
function mayBeTeams(entries: readonly Given[], header: string): boolean {
  const groups = new Map<string, string>()
  let above = ''
  let isSteady = true
  for (const entry of entries) {
    const cell = fieldIn(entry, header)
    if (cell !== '' && !isDitto(cell)) above = fold(cell)
    if (entry.result === undefined) continue
    if (above === '') return false
    if (!groups.has(entry.name)) groups.set(entry.name, above)
    isSteady &&= groups.get(entry.name) === above
  }
  const teams = groupBy(groups.values(), (team) => team)
  const areEqual = new Set([...teams.values()].map(({ length }) => length)).size === 1
  return teams.size > 1 && teams.size < groups.size && (/\p{L}/u.test([...teams.keys()][0]!) || (isSteady && areEqual))
}

/**
 * Refuses rows with a name and no games or average, if they stand over groups of bowlers as teams' names would. The first
 * group's name may have been taken for the title, so groups of one size need none over the first.
 */
function checkTeamHeadings(entries: readonly Given[], averages: readonly string[]): void {
  const bowlers = new Set(entries.flatMap(({ name, result }) => (result === undefined ? [] : name)))
  const headingOf = new Map<string, Given | undefined>()
  let heading: Given | undefined
  for (const entry of entries) {
    if (entry.result === undefined) {
      if (entry.name && !bowlers.has(entry.name) && !averages.some((header) => fieldIn(entry, header))) heading = entry
    } else if (!headingOf.has(entry.name)) headingOf.set(entry.name, heading)
    // Once a bowler comes again, the first night is over.
    else if (headingOf.get(entry.name) !== heading) break
  }
  const groups = groupBy(headingOf.values(), (own) => own)
  const sizes = new Set([...groups.values()].map(({ length }) => length))
  if (groups.size > 1 && !sizes.has(1) && (sizes.size === 1 || !groups.has(undefined)))
    refuseRow([...groups.keys()].find(Boolean)!, 'team-heading')
}

/** The headers by the options, or else the table's layout, or else the usual words. A doubt about one is refused. */
export function findHeaders({ entries, layout, handicapLine }: GivenTable, columns: unknown = {}): Headers {
  const named = readFields(columns, 'columns', NAMED)
  const all = new Set<string>()
  for (const { fields } of entries) for (const header in fields) all.add(header)
  checkLimit(all.size, MAX_COLUMNS, 'games', 'columns')
  const keys = fieldKeys(layout?.columns ?? [])
  const meanings = [...all].map((header) => {
    const { word = 'unknown', rank = 0, ...numbers } = meaningOf(header) ?? {}
    if (!layout) return { header, rank, role: Object.keys(numbers).length > 0 ? 'note' : word }
    const implied: ColumnRole = header === 'Game' && layout.kind === 'game-columns' ? 'game-number' : 'unknown'
    return { header, rank: 0, role: layout.columns[keys.indexOf(header)]?.role ?? implied }
  })
  const find = (use: (typeof USES)[number]): string[] => {
    const header = named[(use === 'series-handicap' ? 'handicap' : use) as keyof SeasonColumns]
    if (use === 'team-number')
      return [...all].filter((other) => means(other, 'team') && meaningOf(other)!.rank === TEAM_NUMBER)
    if (header === undefined) {
      const some = meanings.filter(({ role }) => role === (use === 'game' ? 'game-number' : use))
      return some.filter(({ rank }) => some.every((other) => other.rank >= rank)).map((own) => own.header)
    }
    if (header === null || use === 'series-handicap') return []
    const wanted = fold(readName(header, `columns.${use}`))
    const found = [...all, ...keys].find((other) => fold(other) === wanted)
    return [found ?? reject(header, `columns.${use}`, "a header among the games' fields", { reason: 'unknown-header' })]
  }
  const headers = Object.fromEntries(USES.map((use) => [use, find(use)])) as Record<(typeof USES)[number], string[]>
  const used = Object.values(headers).flat()
  const free = meanings.filter(({ header, role }) => /^(?:unknown|event)$/.test(role) && !used.includes(header))
  for (const [column, mayBe] of [
    ['average', mayBeAverages],
    ['team', mayBeTeams],
  ] as const) {
    const doubt =
      headers[column].length === 0 && named[column] === undefined && free.find(({ header }) => mayBe(entries, header))
    if (doubt) refuseSeason('doubtful-column', `columns.${column}`, { header: doubt.header, column })
  }
  if (headers.team.length === 0 && named.team === undefined) checkTeamHeadings(entries, headers.average)
  if (named.handicap !== undefined || headers.handicap.length + headers['series-handicap'].length > 0) return headers
  // With averages the rules give the handicaps. Without, they would go by the first night, and not by the sheet.
  const needsHandicaps = headers.average.length === 0
  const mentions = (header: string): boolean =>
    needsHandicaps && header.split(/[ _]/).some((word) => means(word, 'handicap'))
  const doubt = meanings.find(
    ({ header, role }) => role === 'unknown' && (means(header, 'handicap') || mentions(header)),
  )
  if (doubt) refuseSeason('doubtful-column', 'columns.handicap', { header: doubt.header, column: 'handicap' })
  if (needsHandicaps && handicapLine) refuseSeason('handicap-row', 'columns.handicap', { line: handicapLine })
  return headers
}
