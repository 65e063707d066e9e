/** A season as it is given to `scoreSeason`: plain JSON. */

/** What each contest in a match is worth. All are decided with handicap, and a tie splits the points. */
export interface MatchPoints {
  /** For each game, by the teams' totals. 1 by default. */
  readonly game?: number | undefined
  /** For the teams' totals over all the games. 1 by default. */
  readonly series?: number | undefined
  /** For each game, between the bowlers in the same position. 0 by default. */
  readonly bowlerGame?: number | undefined
  /** For all the games, between the bowlers in the same position. 0 by default. */
  readonly bowlerSeries?: number | undefined
}

/** A league's own rules. Each number is from 0 to 1,000, and whole but for the points. */
export interface SeasonRules {
  /** The average at which a handicap falls to 0, such as 220. */
  readonly base: number
  /** How much of the difference a handicap makes up, such as 90. A scratch league has 0. */
  readonly percent: number
  /** The games that a bowler must have bowled before their own average replaces the entering one. 3 by default. */
  readonly establishGames?: number | undefined
  /** What an absent game scores below the average. 10 by default. */
  readonly absentPenalty?: number | undefined
  /** The score, and the average, of a vacancy or of an absent bowler who has no average. 120 by default. */
  readonly vacancyScore?: number | undefined
  /** The most that a handicap can be for one game. By default there is no cap. */
  readonly maxHandicap?: number | undefined
  /**
   * Makes a team earn its points against a bye or a forfeit, as USBC's rules do. It wins each only with a scratch score of
   * at least its bowlers' averages, less this many pins for each of them in each game, and otherwise loses it. USBC's
   * figure is 10. By default a forfeit gives every point away, and a bye has none at stake.
   */
  readonly earnMargin?: number | undefined
  /** A point for each game and one for the series, by default. */
  readonly points?: MatchPoints | undefined
}

/** A bowler on a roster. */
export interface TeamBowler {
  /** No two bowlers in a league share one. */
  readonly name: string
  /** The entering average, if they have one. */
  readonly average?: number | undefined
}

/** A team and its roster. */
export interface Team {
  /** No two teams share one. */
  readonly name: string
  /** Up to 1,000, in any order. */
  readonly bowlers: readonly TeamBowler[]
}

/** What one bowler bowled in a match. */
export interface BowlerScores {
  /** As on the roster. */
  readonly name: string
  /**
   * A scratch score for each of the match's games, or `'absent'`. `null` is a game in which another took their place:
   * that bowler comes next in the list, and the two share a position.
   */
  readonly scores: readonly (number | 'absent' | null)[]
  /** Allows a name that is not on this team's roster. Their games count in their own average. */
  readonly substitute?: boolean | undefined
  /** The entering average of a substitute who is on no roster. */
  readonly average?: number | undefined
  /** The handicap for each of these games, in place of the one that the rules give. */
  readonly handicap?: number | undefined
  /** The average that their absent games are scored from, in place of the one that the rules give. */
  readonly absentAverage?: number | undefined
}

/** A team in a match. */
export interface Side {
  /** The team's name. */
  readonly team: string
  /** In the order of their positions. `null` is a vacancy. If nobody bowls a game, the side forfeits. */
  readonly bowlers: readonly (BowlerScores | null)[]
  /** Tells this from a {@link Forfeit}. */
  readonly forfeit?: false | undefined
}

/** A team that gave a match up, and loses its every point. */
export interface Forfeit {
  /** The team's name. */
  readonly team: string
  /** Tells this from a {@link Side}. */
  readonly forfeit: true
  /** Any who bowled all the same. Their games count in their averages, and not in the team's pins. */
  readonly bowlers?: readonly (BowlerScores | null)[] | undefined
}

/** Two teams' games against each other. */
export interface Match {
  /**
   * Two teams. One alone has a bye: its games count in averages and pins, and no points are at stake
   * without `rules.earnMargin`.
   */
  readonly sides: readonly (Side | Forfeit)[]
}

/** The matches that are bowled with the same handicaps. */
export interface Week {
  /** Any text, which is passed on to the recap. */
  readonly date?: string | undefined
  /** The week's number or name as the sheet has it, which is passed on too. */
  readonly label?: string | undefined
  /** A team may be in more than one. */
  readonly matches: readonly Match[]
}

/** All that decides the standings. */
export interface Season {
  /** How handicaps and points are given. */
  readonly rules: SeasonRules
  /** Up to 1,000. */
  readonly teams: readonly Team[]
  /** Up to 1,000, in the order in which they were bowled. */
  readonly weeks: readonly Week[]
}
