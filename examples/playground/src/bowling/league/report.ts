import { isOver, type Variant } from '@parlor/bowling'
import {
  groupSeason,
  type ParsedScores,
  parseScores,
  type ScoredGame,
  type SeasonResult,
  type SeasonRules,
  scoreSeason,
} from '@parlor/bowling/league'
import { explain } from '../../shared/faults'
import { nameKey } from '../sheet-record'

/** One bowler's games, in the order that they were bowled. */
export interface Form {
  readonly name: string
  readonly scores: readonly number[]
}

/** All that the screen shows of a spreadsheet. */
export interface Report extends ParsedScores {
  /** `null` if the rows do not make a season, and then `problem` says why. */
  readonly season: SeasonResult | null
  readonly problem: string | null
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

/** Reads a spreadsheet, or throws why there is no table in it. Without teams or weeks there are still averages. */
export function reportOn(text: string, variant: Variant, rules: SeasonRules): Report {
  const scores = parseScores(text, { variant })
  try {
    const season = scoreSeason({ rules, ...groupSeason(scores.games) })
    return { ...scores, season, problem: null, bowlers: formsOf(gamesIn(season)) }
  } catch (refusal) {
    const finished = scores.games.filter(({ state }) => state === null || isOver(state))
    return { ...scores, season: null, problem: explain(refusal), bowlers: formsOf(finished) }
  }
}
