/** What each game's fields say of when, for whom and against whom it was bowled. */

import { describe } from '@parlor/core/internal'
import { checkLimit, readFields, readName, reject } from '@parlor/core/kit'
import { columnCalled, surestColumns } from '../formats/columns'
import { roleOf } from '../formats/headers'
import { nameKey } from '../formats/names'
import { isNothing, wholeNumber } from '../formats/totals'
import { MAX_COLUMNS } from '../model/limits'
import { perfectScore, RULES } from '../model/variants'
import { weekKey } from './calendar'
import type { GivenGame } from './read-games'
import { refuseSeason } from './read-season'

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
}

/** A game in its season. Names are spelt as at first, and a cell that is not there is `''`. */
export interface Outing extends Readonly<Record<Exclude<keyof SeasonColumns, 'game' | 'average'>, string>> {
  readonly place: string
  readonly name: string
  readonly score: number
  readonly game: number | undefined
  readonly average: number | undefined
}

const KINDS = ['week', 'date', 'team', 'opponent', 'lane', 'game', 'average'] as const

export function refuseOuting({ place, name }: Pick<Outing, 'place' | 'name'>, cause: string): never {
  return refuseSeason(`${place}, ${name}: ${cause}`, 'games')
}

/** What gives every spelling of a name as the first that it was given. */
export function firstSpellings(keyOf: (name: string) => string = nameKey): (name: string) => string {
  const [byKey, asWritten] = [new Map<string, string>(), new Map<string, string>()]
  return (name) => {
    if (!asWritten.has(name)) {
      const key = keyOf(name)
      if (!byKey.has(key)) byKey.set(key, name.trim())
      asWritten.set(name, byKey.get(key)!)
    }
    return asWritten.get(name)!
  }
}

/** The headers of each kind, the surest first. Files that were joined may spell one differently. */
function findHeaders(games: readonly GivenGame[], columns: unknown = {}): Record<keyof SeasonColumns, string[]> {
  const named = readFields(columns, 'columns', KINDS)
  const all = new Set<string>()
  for (const { fields } of games) for (const header of fields.keys()) all.add(header)
  checkLimit(all.size, MAX_COLUMNS, 'games', 'columns')
  const headers = [...all]
  const roles = headers.map(roleOf)
  const find = (kind: keyof SeasonColumns): string[] => {
    if (named[kind] === undefined) return surestColumns(roles, kind).map((at) => headers[at]!)
    if (named[kind] === null) return []
    const header = headers[columnCalled(headers, readName(named[kind], `columns.${kind}`))]
    return header === undefined ? reject(named[kind], `columns.${kind}`, "a header among the games' fields") : [header]
  }
  return Object.fromEntries(KINDS.map((kind) => [kind, find(kind)])) as Record<keyof SeasonColumns, string[]>
}

/** A bowler with no games yet has 0, or a spreadsheet's division by it. */
function readAverage(game: GivenGame, cell: string): number | undefined {
  if (isNothing(cell) || /^(?:-|0(?:[.,]0+)?|new|#DIV\/0!)$/i.test(cell)) return undefined
  const average = Math.floor(Number(cell.normalize('NFKC').replace(',', '.')))
  const isSound = average >= 0 && average <= perfectScore(RULES['five-pin'])
  return isSound ? average : refuseOuting(game, `${describe(cell)} is no average.`)
}

/** Each game in its season. Without a column of teams, each bowler is a team. */
export function readOutings(
  games: readonly GivenGame[],
  columns: unknown,
  teamName: (name: string) => string,
): Outing[] {
  const headers = findHeaders(games, columns)
  const [bowlerName, weekName] = [firstSpellings(), firstSpellings(weekKey)]
  return games.map((game) => {
    const cell = (kind: keyof SeasonColumns): string => {
      const text = headers[kind].map((header) => game.fields.get(header)?.trim()).find(Boolean)
      // A cell may be wrapped, but a name is one line.
      return text ? readName(text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' '), 'games') : ''
    }
    const date = cell('date').replace(/[T ]\d\d?:.*/, '')
    const week = headers.week.length > 0 ? cell('week') : date
    const team = headers.team.length > 0 ? cell('team') : game.name
    if (week === '')
      refuseOuting(game, 'There is no week or date. Give each row one, or name its header in columns.week.')
    if (team === '') refuseOuting(game, 'There is no team. Give each row one.')
    if (game.state && game.state.turn !== null)
      refuseOuting(game, 'The game is unfinished. Finish it, or leave it out.')
    return {
      place: game.place,
      name: bowlerName(game.name),
      score: game.score,
      week: weekName(week),
      date,
      team: teamName(team),
      opponent: /^(?:bye|-+|none)?$/i.test(cell('opponent')) ? cell('opponent') && BYE : teamName(cell('opponent')),
      lane: cell('lane'),
      game: wholeNumber(cell('game').replace(/^(?:game|g) ?/i, '')),
      average: readAverage(game, cell('average')),
    }
  })
}

/** The opponent of a team that has none. No name can hold it. */
export const BYE = '\n'
