import type { FrameStyle } from '../marks/frame-style'

export const SEPARATORS = ['\t', ';', ',', '|', 'markdown'] as const

// biome-ignore format: a line for each shape of table
export const KINDS = [
  'totals', 'game-columns', 'frame-columns', 'ball-columns', 'marks-column',
  'frame-rows', 'ball-rows',
  'lines', 'score-lines',
] as const

// biome-ignore format: a line for each kind of role
export const ROLES = [
  'name', 'first-name', 'last-name', 'score', 'total', 'series', 'pins', 'running-total', 'game-count',
  'marks', 'fill', 'foul', 'split', 'game-number', 'frame-number', 'ball-number',
  'handicap', 'series-handicap', 'card-handicap', 'average', 'absent', 'substitute',
  'week', 'date', 'team', 'opponent', 'lane', 'match', 'position', 'season', 'event', 'note', 'unknown',
] as const

/**
 * What a column holds.
 *
 * | Role | Holds |
 * |---|---|
 * | `name`, `first-name`, `last-name` | The bowler's name, or a part of it |
 * | `score` | The scratch score. With `game`, that of one of the row's games |
 * | `total`, `series` | A sum that is checked, and may include the handicap. A `series` is of several games |
 * | `pins`, `game-count` | The pins and the number of games, against which a score with no balls is checked |
 * | `marks` | Marks or counts: those of the row, or of the `frame` and `ball` that the column gives |
 * | `fill` | A fill ball of the tenth frame |
 * | `running-total` | The score so far, or a frame's own points |
 * | `foul`, `split`, `absent`, `substitute` | A tick, such as `yes`, `x` or `1` |
 * | `game-number`, `frame-number`, `ball-number` | Which game, frame or ball the row is |
 * | `handicap`, `series-handicap` | The handicap for one game, or for all of the row's games together |
 * | `card-handicap` | A handicap that belongs to the game's state and is no field. `formatScores` writes it |
 * | `week`, `date`, `team`, `opponent`, `lane`, `match`, `position`, `season`, `average` | What `groupSeason` goes by |
 * | `event` | Anything else that tells one game's rows from another's, such as a venue |
 * | `note` | Nothing that matters here. It is kept as a field |
 * | `unknown` | It is kept as a field too, but causes a refusal if it could be one of the others and change a result |
 */
export type ColumnRole = (typeof ROLES)[number]

/** One column of a {@link Layout}. Its numbers count from 1, as headers do. */
export interface LayoutColumn {
  /** Its header, by which it is found in any place, letter case or spacing. */
  readonly header: string
  /** Its place from the left, if its header is blank or shared with another column. */
  readonly position?: number
  /** What it holds. */
  readonly role: ColumnRole
  /** Which of the row's games it holds. */
  readonly game?: number
  /** Which frame it is about. */
  readonly frame?: number
  /** Which ball it is about: of its `frame` if it has one, and otherwise of the row. */
  readonly ball?: number
}

/**
 * How a table is read, as plain JSON that can be edited, stored and used on next week's file. That file may reorder the
 * columns, lack some and have others.
 */
export interface Layout {
  /**
   * What a row holds.
   *
   * | Kind | A row is |
   * |---|---|
   * | `totals` | A game's score |
   * | `game-columns` | The scores of several games |
   * | `frame-columns`, `ball-columns`, `marks-column` | A game, with a cell for each frame, for each ball, or for all its marks |
   * | `frame-rows`, `ball-rows` | A frame, or a ball |
   * | `lines`, `score-lines` | With no headers: a line as `parseSheet` reads it, or a name and a score |
   */
  readonly kind: (typeof KINDS)[number]
  /** What divides the cells. Text with no headers has none. */
  readonly separator?: ',' | ';' | '\t' | '|' | 'markdown'
  /** Every column, left to right. */
  readonly columns: readonly LayoutColumn[]
  /** How a frame is written, where a cell holds one. */
  readonly frames?: FrameStyle
  /** 2 if a second row of headers numbers the games, or the balls under each frame. 1 by default. */
  readonly headerRows?: 1 | 2
  /** The number of the first frame, where rows are numbered by frame. 1 by default. */
  readonly firstFrame?: 0 | 1
  /** Whether the latest frame comes first. */
  readonly newestFirst?: boolean
}
