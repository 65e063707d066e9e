/** A season as `scoreSeason` returns it: plain JSON. A `score` is scratch, and a `total` has the handicap. */

/** One game of a bowler or a team. */
export interface GameRecap {
  /** The scratch score, or what an absence or a vacancy is given. */
  readonly score: number
  /** What is added to it. */
  readonly handicap: number
  /** The score with handicap. */
  readonly total: number
  /** What it won against the game opposite. */
  readonly points: number
}

/** A bowler's line on a recap sheet. */
export interface BowlerRecap {
  /** `null` for a vacancy. */
  readonly name: string | null
  /** Their place in the lineup, from 0. A bowler who came in for another shares it. */
  readonly position: number
  /** Whether they are not on this team's roster. */
  readonly substitute: boolean
  /** The average that the handicap comes from. */
  readonly average: number
  /** The handicap for each game. */
  readonly handicap: number
  /** Each of the match's games, or `null` for one in which another took their place. */
  readonly games: readonly (
    | (GameRecap & {
        /** Whether the score was given for an absence or a vacancy, and so is in no average. */
        readonly absent: boolean
      })
    | null
  )[]
  /** The sum of the games' scores. */
  readonly score: number
  /** The sum of the games' totals. */
  readonly total: number
  /** What they won for games and the series against the bowler opposite. */
  readonly points: number
}

/** A team's half of a recap sheet. */
export interface SideRecap {
  /** The team's name. */
  readonly team: string
  /** Whether it gave the match up, or had no one present. It then has no `games` and no pins. */
  readonly forfeit: boolean
  /** In the order that they were given. */
  readonly bowlers: readonly BowlerRecap[]
  /** The team's sums for each game. */
  readonly games: readonly GameRecap[]
  /** The scratch series. */
  readonly score: number
  /** The handicaps of all the games. */
  readonly handicap: number
  /** The series with handicap. */
  readonly total: number
  /** What the team's series won. */
  readonly seriesPoints: number
  /** All that the team and its bowlers won in the match. */
  readonly pointsWon: number
  /** The rest of the points that were at stake. */
  readonly pointsLost: number
}

/** A match's recap sheet. */
export interface MatchRecap {
  /** In the order that they were given. */
  readonly sides: readonly SideRecap[]
}

/** A week's recap sheets. */
export interface WeekRecap {
  /** The week's date, if it was given one. */
  readonly date?: string
  /** Its number or name, likewise. */
  readonly label?: string
  /** In the order that they were given. */
  readonly matches: readonly MatchRecap[]
}

/** A row of the league table. */
export interface TeamStanding {
  /** The team's name. */
  readonly team: string
  /** The place by `pointsWon` and then `total`, from 1. Teams that are level on both share it. */
  readonly rank: number
  /** The points won in all its matches. */
  readonly pointsWon: number
  /** The points lost in them. */
  readonly pointsLost: number
  /** Its scratch pins, with what absences and vacancies were given. */
  readonly score: number
  /** Its pins with handicap. */
  readonly total: number
}

/** A bowler's season, for whichever teams they bowled. Absent games count only in `points`. */
export interface BowlerSeason {
  /** Their name. */
  readonly name: string
  /** The team whose roster they are on, or `null` for one who is only a substitute. */
  readonly team: string | null
  /** How many games they have bowled. */
  readonly games: number
  /** Their scratch pins. */
  readonly score: number
  /** The average for the next week, or `null` if there is nothing to take one from. */
  readonly average: number | null
  /** The handicap for the next week, or `null` likewise. */
  readonly handicap: number | null
  /** The best scratch game, or `null` before the first. */
  readonly highGame: number | null
  /** The most scratch pins in one match, or `null` likewise. */
  readonly highSeries: number | null
  /** What they won against the bowlers opposite, by `points.bowlerGame` and `points.bowlerSeries`. */
  readonly points: number
}

/** Where a season stands, and how it got there. */
export interface SeasonResult {
  /** The leader first. */
  readonly standings: readonly TeamStanding[]
  /** Roster by roster, and then the other substitutes. */
  readonly bowlers: readonly BowlerSeason[]
  /** What each week's recap sheets print. */
  readonly weeks: readonly WeekRecap[]
}
