/**
 * From a league's own spreadsheet to its standings: {@link parseScores} reads the games, {@link groupSeason} sorts them
 * into teams and matches, and {@link scoreSeason} works out the handicaps and points.
 *
 * @module @parlor/bowling/league
 */

export type { ScoreColumns } from '../formats/columns'
export { formatScores } from './format-scores'
export { type GroupSeasonOptions, groupSeason } from './group-season'
export type { SeasonColumns } from './outings'
export {
  type ParsedScores,
  type ParseScoresOptions,
  parseScores,
  type RefusedRow,
  type ScoredGame,
} from './parse-scores'
export type {
  BowlerRecap,
  BowlerSeason,
  GameRecap,
  MatchRecap,
  SeasonResult,
  SideRecap,
  TeamStanding,
  WeekRecap,
} from './recap'
export { type Fixture, schedule } from './schedule'
export { scoreSeason } from './score-season'
export type {
  BowlerScores,
  Forfeit,
  Match,
  MatchPoints,
  Season,
  SeasonRules,
  Side,
  Team,
  TeamBowler,
  Week,
} from './season'
