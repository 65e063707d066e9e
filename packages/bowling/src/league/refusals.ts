/** Every way in which a season or its games can be refused, with the words for it. */

import { RuleError } from '@parlor/core'
import { describe, plural } from '@parlor/core/internal'
import type { RefusedRow } from './table'

/** A row of a table: its line, or else its index among games that have no lines. */
export interface RowPlace {
  readonly line: number | undefined
  readonly index: number
  readonly name: string
}

type Of<Key extends string, Value = string> = Readonly<Record<Key, Value>>

const MESSAGES = {
  'repeated-team': ({ name }: Of<'name'>) => `The team ${describe(name)} is listed twice.`,
  'repeated-bowler': ({ name }: Of<'name'>) => `The bowler ${describe(name)} is listed twice.`,
  'unknown-team': ({ team }: Of<'team'>) => `There is no team called ${describe(team)}.`,
  'not-on-roster': ({ name, team }: Of<'name' | 'team'>) =>
    `${name} is not on the roster of ${team}. Correct the name, or mark them as a substitute.`,
  'wrong-number-of-scores': ({ name, got, games }: Of<'name'> & Of<'got' | 'games', number>) =>
    `${name} has ${plural(got, 'score')} in a match of ${plural(games, 'game')}. Write a missed game as "absent".`,
  'no-column-of-games': ({ kind }: Of<'kind'>) =>
    `No column of the layout holds the games of a ${describe(kind)} table.`,
  'doubtful-column': ({ header, column }: Of<'header' | 'column'>) =>
    `The column ${describe(header)} could be the ${column}. Rename it ${column} or note, or give columns: { ${column}: ${describe(header)} }, or null if there is none.`,
  'handicap-row': ({ line }: Of<'line', number>) =>
    `Line ${line}: A row of handicaps is not read. Add a column of averages or handicaps, or give columns: { handicap: null }.`,
}

/** These follow the line and the name of a row. */
const ROW_MESSAGES = {
  'no-week': () => 'There is no week or date. Give the row one, or name its header in columns.week.',
  'ambiguous-date': ({ date }: Of<'date'>) =>
    `A date such as ${describe(date)} could be earlier or later than the others. Write dates as 2026-09-01, or add a column of weeks.`,
  'unordered-week': ({ label }: Of<'label'>) =>
    `${describe(label)} cannot be put in order with the other weeks. Number the weeks, or write dates as 2026-09-01.`,
  'no-team': () => "There is no team. Give one to each week's first row, and wherever the lane changes.",
  'team-heading': () =>
    'This row may be the name of a team. Put the teams in a column headed Team, or give columns: { team: null } if there are none.',
  'no-opponent': () => 'There is no opponent. Name one, or write Bye.',
  'no-lane': ({ cell }: Of<'cell'>) =>
    `There is no lane number${cell && ` in ${describe(cell)}`}. Give one, or write Bye.`,
  'no-pairing': () => 'Nothing shows who met whom that week. Add a column of opponents or lanes, or give a schedule.',
  'second-season': ({ season }: Of<'season'>) =>
    `${describe(season)} is a second season or league. Group one at a time.`,
  'unfinished-game': () => 'The game is unfinished. Finish it, or mark it absent.',
  'zero-game': () => 'A score of 0 may be a game that was not bowled. Write abs for that, or give its balls.',
  'bad-average': ({ cell }: Of<'cell'>) => `${describe(cell)} is no average. Write a number, or leave it blank.`,
  'bad-handicap': ({ cell }: Of<'cell'>) =>
    `${describe(cell)} is no handicap for each game. Correct it, or give columns: { handicap: null }.`,
  'high-handicap': ({ handicap }: Of<'handicap', number>) =>
    `${handicap} is too high for one game's handicap. If it is for all the games, head it Handicap for series; if it has the score in it, head it Note.`,
  'team-as-bowler': () =>
    "This row has its team's name, and may be the team's sum. Label it Total, or give the bowler's average.",
  'changing-handicap': () =>
    'The handicap changes within a match. Give one for the night, or give columns: { handicap: null }.',
  'unknown-opponent': ({ opponent }: Of<'opponent'>) =>
    `The opponent ${describe(opponent)} has no game in the season. Correct the name, or add their rows.`,
  'other-opponent': ({ opponent, team }: Of<'opponent' | 'team'>) =>
    `The opponent is ${opponent}, who did not bowl against ${team} that week. Correct one of the two.`,
  'crowded-lane': ({ count }: Of<'count', number>) =>
    `${count} teams are on that pair of lanes, so it does not show who met whom. Correct the lanes, or write Bye.`,
  'lone-team': ({ team }: Of<'team'>) =>
    `${team} have no opponent that week. Correct this row's week or lane, add the opponent's rows, marked abs for a forfeit, or write Bye as the lane or opponent.`,
  'team-not-scheduled': ({ team }: Of<'team'>) => `The schedule has no team called ${describe(team)}.`,
  'week-not-scheduled': ({ week }: Of<'week', number>) => `The schedule has no week ${week}.`,
  'same-name': ({ teams }: Of<'teams', readonly string[]>) =>
    `This bowler has games ${teams[0] === teams[1] ? 'in two matches' : `for ${teams.join(' and ')}`} at the same time. If there are two, tell their names apart.`,
  'repeated-game': ({ game }: Of<'game', number>) =>
    `Game ${game} of that match is given twice. Check the week, or tell two bowlers' names apart.`,
  'unnumbered-games': () =>
    'This bowler has fewer games than another, and nothing shows which. Add a row marked abs for each.',
  'long-side': ({ team }: Of<'team'>) =>
    `This row has no team or lane, and would make ${team} longer than their opponent. Give it both.`,
  'short-list': ({ team }: Of<'team'>) =>
    `${team} are short of a bowler in this match, and a list of games has no absences. Pass all that parseScores returned.`,
  'missing-row': ({ team, names }: Of<'team'> & Of<'names', readonly string[]>) =>
    `${team} are short of a bowler in this match. Add a row marked abs for ${names.join(' or ') || 'whoever was away'}, or one named Vacant.`,
  'which-absentee': ({ names }: Of<'names', readonly string[]>) =>
    `${names.join(' and ')} missed a game, and not all of them count as absent. Mark abs only where no one took the place, and leave the others blank.`,
}

type Params<Table extends Record<string, (params: never) => string>, Reason extends keyof Table> = Parameters<
  Table[Reason]
>[0]
type Json = NonNullable<RuleError['params']>

export function refuseSeason<Reason extends keyof typeof MESSAGES>(
  reason: Reason,
  path: string,
  params: Params<typeof MESSAGES, Reason>,
): never {
  throw new RuleError('invalid-options', MESSAGES[reason](params as never), path, { reason, params: params as Json })
}

/** Quotes the first of a table's refused rows, which names its cause and the way out. */
export function refuseRows(count: number, { line, message }: RefusedRow): never {
  const others = count > 1 ? ` The table's list of refused rows has ${count - 1} more.` : ''
  const cause = { reason: 'refused-rows', params: { count, line } }
  throw new RuleError('invalid-options', `A row could not be read. ${message}${others}`, 'refused', cause)
}

export function refuseRow<Reason extends keyof typeof ROW_MESSAGES>(
  place: RowPlace,
  reason: Reason,
  ...[params]: Parameters<(typeof ROW_MESSAGES)[Reason]>
): never {
  const { line, index, name } = place
  const where = line === undefined ? { index } : { line }
  const message = `${line === undefined ? `games[${index}]` : `Line ${line}`}, ${name}: ${ROW_MESSAGES[reason](params as never)}`
  throw new RuleError('invalid-options', message, 'games', { reason, params: { ...where, name, ...params } as Json })
}
