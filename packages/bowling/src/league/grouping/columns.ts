/** Which of the games' fields a season goes by. */

import { checkLimit, readFields, readName, reject } from '@parlor/core/kit'
import { isNothing } from '../../formats/marks/totals'
import type { ColumnRole } from '../../formats/tables/layout'
import { fieldKeys } from '../../formats/tables/table'
import { fold, isDitto, meaningOf } from '../../formats/vocabulary'
import { MAX_COLUMNS } from '../../model/limits'
import { perfectScore, RULES } from '../../model/variants'
import { fieldIn, type Given, type GivenTable } from '../read-table'
import { refuseSeason } from '../refusals'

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

export const USES = [...NAMED, 'match', 'season', 'substitute', 'series-handicap'] as const

/** The headers of each use. Files that were joined may spell one differently. */
export type Headers = Readonly<Record<(typeof USES)[number], readonly string[]>>

/** With no header to say so, a number below this is taken for no average. */
const LOW_AVERAGE = 50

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
  return numbers.length > 0 && numbers.every((number) => number >= LOW_AVERAGE && number <= most)
}

/** Whether a column's text divides the first bowlers into two or more groups, until a bowler comes round again. */
function mayBeTeams(entries: readonly Given[], header: string): boolean {
  const groups = new Map<string, string>()
  let above = ''
  for (const entry of entries) {
    const cell = fieldIn(entry, header)
    if (cell !== '' && !isDitto(cell)) above = fold(cell)
    if (entry.result === undefined) continue
    if (!/\p{L}/u.test(above) && groups.size === 0) return false
    if (!groups.has(entry.name)) groups.set(entry.name, above)
  }
  const { size } = new Set(groups.values())
  return size > 1 && size < groups.size
}

/** The headers by the options, or else the table's layout, or else the usual words. A doubt about one is refused. */
export function findHeaders({ entries, layout }: GivenTable, columns: unknown = {}): Headers {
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
  return headers
}
