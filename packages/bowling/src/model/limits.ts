export const MAX_PLAYERS = 64

export const MAX_HANDICAP = 1000

/** Pins in a leave, or balls in a frame. It is generous, so that a few too many are refused by the rules, in their words. */
export const MAX_LISTED = 64

/** Games or scores in one analysis. */
export const MAX_GAMES = 100_000

/** Bowlers in a Baker lineup: one for each frame. */
export const MAX_LINEUP = 10

/** Games times bowlers in a series, each of which takes 8 bytes. */
export const MAX_SERIES_CELLS = 20_000_000

/** Characters in a spreadsheet: 20 MB. */
export const MAX_TABLE_LENGTH = 20_971_520

/** Rows of a spreadsheet, not counting its title, its first row of headers or blank rows. */
export const MAX_ROWS = 100_000
export const MAX_COLUMNS = 1000

/** Rows above the first row of headers. */
export const MAX_TITLE_ROWS = 50

/** Further rows of headers, all different, that a guessed layout takes in. */
export const MAX_HEADINGS = 50

/** Characters in a header that may be a usual one. */
export const MAX_HEADER = 64

/** Characters in a line that has no headers above it, or in a cell of a whole game's marks. */
export const MAX_LINE = 2000

/** Scores in a spreadsheet or a season, absent and vacant ones included. */
export const MAX_SCORES = 1_000_000

/** Fields of all the games in rows of several, each of which has its own copy. */
export const MAX_FIELDS = 10_000_000

export const MAX_TEAMS = 1000
export const MAX_WEEKS = 1000

/** Bowlers on a team's roster. */
export const MAX_ROSTER = 1000

/** Games in a match, and bowlers on one side of it. */
export const MAX_MATCH_GAMES = 100
export const MAX_SIDE = 100
