/**
 * What a league asks of its games: averages, handicaps, series and statistics, what a bowler needs to reach a score,
 * and each player's chance to win.
 *
 * @module @parlor/bowling/analysis
 */
export { type Bowler, type Forecast, forecast } from './forecast'
export { average, type HandicapTerms, handicap } from './handicap'
export { type Goal, type Needed, needed, type RivalGoal } from './needed'
export { type SeriesStanding, series } from './series'
export { type BowlerChoice, type LeaveStats, type Stats, stats } from './stats'
