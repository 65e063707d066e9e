/**
 * From a league's own spreadsheet to its standings: {@link parseScores} reads the games, {@link groupSeason} sorts them
 * into teams and matches, and {@link scoreSeason} works out the handicaps and points.
 *
 * @module @parlor/bowling/league
 */

export type { ScoreColumns } from '../formats/guess/headers'
export type { SkipReason, SourceLines } from '../formats/marks/entry'
export type { FrameStyle } from '../formats/marks/frame-style'
export type { ColumnRole, Layout, LayoutColumn } from '../formats/tables/layout'
export { formatScores } from './format-scores'
export type { SeasonColumns } from './grouping/columns'
export { type GroupSeasonOptions, groupSeason } from './grouping/group-season'
export { type GuessedLayout, guessLayouts, type TableOptions } from './guess-layouts'
export { type ParseScoresOptions, parseScores } from './parse-scores'
export { type Fixture, schedule } from './schedule'
export type {
  BowlerRecap,
  BowlerSeason,
  GameRecap,
  MatchRecap,
  SeasonResult,
  SideRecap,
  TeamStanding,
  WeekRecap,
} from './scoring/recap'
export { scoreSeason } from './scoring/score-season'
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
export type { Absence, ParsedScores, RefusedRow, ScoredGame, SkippedRow } from './table'
