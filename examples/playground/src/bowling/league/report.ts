import { isOver, RuleError } from '@parlor/bowling'
import {
  groupSeason,
  type ParsedScores,
  type ScoredGame,
  type SeasonResult,
  type SeasonRules,
  scoreSeason,
} from '@parlor/bowling/league'
import { nameKey } from '../sheet-record'
import { type Remark, remarkOf } from './lines'

/** One bowler's games, in the order that they were bowled. */
export interface Form {
  readonly name: string
  readonly scores: readonly number[]
}

/** What follows from a spreadsheet that has been read. */
export interface Report {
  /** `null` if the rows do not make a season. Then some are refused, or `problem` says why, at line 0 if at none. */
  readonly season: SeasonResult | null
  readonly problem: Remark | null
  readonly bowlers: readonly Form[]
}

type Bowled = Pick<ScoredGame, 'name' | 'score'>

function formsOf(games: readonly Bowled[]): Form[] {
  const forms = new Map<string, { name: string; scores: number[] }>()
  for (const { name, score } of games) {
    const form = forms.get(nameKey(name)) ?? { name, scores: [] }
    forms.set(nameKey(name), form)
    form.scores.push(score)
  }
  return [...forms.values()]
}

/** The games that count for an average, week by week: no absence, and no vacancy. */
function gamesIn({ weeks }: SeasonResult): Bowled[] {
  const lines = weeks.flatMap(({ matches }) => matches.flatMap(({ sides }) => sides.flatMap(({ bowlers }) => bowlers)))
  return lines.flatMap(({ name, games }) =>
    games.flatMap((game) => (name !== null && game && !game.absent ? { name, score: game.score } : [])),
  )
}

function problemOf({ reason, params, message }: RuleError): Remark {
  if (reason !== 'doubtful-column') return remarkOf(message, 0)
  return { line: 0, text: `The column “${params!.header}” could be the ${params!.column}. Say below what it is.` }
}

/** Without teams or weeks there are still averages. With a refused row there is nothing, since any figure could be wrong. */
export function reportOn(table: ParsedScores, rules: SeasonRules | null): Report {
  if (table.refused.length > 0) return { season: null, problem: null, bowlers: [] }
  const without = (problem: Remark): Report => {
    const finished = table.games.filter(({ state }) => state === null || isOver(state))
    return { season: null, problem, bowlers: formsOf(finished) }
  }
  if (!rules) return without({ line: 0, text: 'Correct the league’s rules first.' })
  try {
    const season = scoreSeason({ rules, ...groupSeason(table) })
    return { season, problem: null, bowlers: formsOf(gamesIn(season)) }
  } catch (refusal) {
    if (refusal instanceof RuleError) return without(problemOf(refusal))
    throw refusal
  }
}
