/** The kinds of table that one row of headers could stand over. The headers decide where they can. */

import type { Row } from '@parlor/core/internal'
import { groupBy } from '../../model/group-by'
import { BALLS_COUNTED, FRAMES, perfectScore, TENTH, WRITTEN_FRAMES } from '../../model/variants'
import { isMarksIn } from '../lines/names'
import { isBall, isCount } from '../marks/marks'
import { refuseText } from '../marks/misreading'
import { wordsOf } from '../marks/tokens'
import { isLikelyScore, isNothing, LOW_SCORE, wholeNumber } from '../marks/totals'
import { OPEN_STYLE } from '../tables/ball-columns'
import type { Layout, LayoutColumn } from '../tables/layout'
import { numberAt } from '../tables/long-rows'
import { doubtfulColumns } from '../tables/series-rows'
import {
  cellAt,
  columnsOf,
  isNumbered,
  marksAt,
  nameAt,
  numberedColumns,
  openTable,
  refuseRepeat,
} from '../tables/table'
import { labelsFigure, marksAbsence } from '../vocabulary'
import { areRunning, type Candidate, type Sample, weigh, withFrameStyle, withSeriesHandicap } from './evidence'
import type { ScoreColumns } from './headers'
import type { Meanings } from './numbering'

type Indexes = readonly (number | undefined)[]
type Use = Omit<LayoutColumn, 'header'>

/** What the kinds are guessed from. */
export interface Guess extends Sample {
  readonly meanings: Meanings
  readonly columns: readonly LayoutColumn[]
  readonly named: ScoreColumns
}

/** A layout in which some columns have been given a use. Any other column that is about balls or games is a note. */
function layoutOf(
  { columns }: Guess,
  kind: Layout['kind'],
  ...uses: readonly (readonly [Indexes, (nth: number) => Use])[]
): Layout {
  const used = new Map(uses.flatMap(([indexes, use]) => indexes.map((at, nth) => [at, use(nth + 1)] as const)))
  const isIdle = (own: LayoutColumn): boolean =>
    /^(?:marks|ball-number)$/.test(own.role) || (own.role === 'score' && isNumbered(own))
  return {
    kind,
    columns: columns.map((own, at) => {
      const use = used.get(at) ?? (isIdle(own) ? { role: 'note' } : undefined)
      return use ? { header: own.header, ...(own.position && { position: own.position }), ...use } : own
    }),
  }
}

const asFrames = (frame: number): Use => ({ role: 'marks', frame })
const asBalls = (ball: number): Use => ({ role: 'marks', ball })
const asMarks = (): Use => ({ role: 'marks' })

function gamesLayout(guess: Guess, games: Indexes): Layout {
  const settled = guess.named.games ? doubtfulColumns(guess, games) : []
  const asGames = (game: number): Use => ({ role: 'score', game })
  return withSeriesHandicap(
    layoutOf(guess, 'game-columns', [settled, () => ({ role: 'note' })], [games, asGames]),
    guess,
  )
}

/** Columns that are numbered from 1. They may hold frames or their points, and bare numbers games or balls too. */
function numberedLayouts(guess: Guess, columns: Indexes, areBare: boolean): Layout[] {
  const { rules, isSheet } = guess
  const { length } = columns
  const each =
    (test: (cell: string, at: number) => boolean) =>
    (cells: readonly string[]): boolean =>
      cells.every((cell, at) => isNothing(cell) || test(cell, at))
  const isNumberTo = (cell: string, most: number): boolean =>
    cell < ':' && wholeNumber(cell)! <= most && !/^0\d/.test(cell)
  const candidates: Candidate[] = []
  if (length <= WRITTEN_FRAMES || !areBare) {
    const layout = {
      ...layoutOf(guess, 'frame-columns', [columns, asFrames]),
      frames: { ten: 'strike', divider: null },
    } as const
    const mayFit = each(
      (cell, at) => cell.length < 3 || !(marksAbsence(cell) || (at < TENTH && rules.balls === 2 && /^\d+$/.test(cell))),
    )
    candidates.push({ layout, mayFit })
  } else {
    const mayFit = each((cell) => isBall(rules, cell) || cell === '-1')
    candidates.push({ layout: layoutOf(guess, 'ball-columns', [columns, asBalls]), mayFit })
  }
  if (length === FRAMES) {
    const old = numberedColumns(guess, 'running-total', 'frame')
    const [total] = columnsOf(guess, 'score', 'total', 'pins')
    const arePoints = (cells: readonly string[]): boolean =>
      cells.every((cell) => isNumberTo(cell, BALLS_COUNTED * rules.rack))
    const table = openTable(candidates[0]!.layout, guess.columns, guess)
    const hasMarks = guess.rows.some((row) => columns.some((at) => /[x/]/i.test(cellAt(row, at))))
    const isUnderCard = (row: Row): boolean =>
      (hasMarks && nameAt(table, row) === '') || !!labelsFigure(nameAt(table, row))
    const addsUp = (row: Row): boolean =>
      cellAt(row, total) === '' ||
      wholeNumber(cellAt(row, total)) === columns.reduce<number>((sum, at) => sum + Number(cellAt(row, at)), 0)
    candidates.push({
      layout: layoutOf(
        guess,
        'totals',
        [old, () => ({ role: 'note' })],
        [columns, (frame) => ({ role: 'running-total', frame })],
      ),
      mayFit: (cells, row) =>
        (areRunning(rules, cells) || (!isSheet && arePoints(cells) && addsUp(row))) && !isUnderCard(row),
      shows: (cells) => cells.some((cell) => cell !== '0'),
      fitsUnread: (row) => cellAt(row, total) === '',
    })
  }
  if (areBare && !isSheet) {
    const areScores = each((cell) => isNumberTo(cell, perfectScore(rules)) || /^-+$/.test(cell) || marksAbsence(cell))
    const isLow = (cell: string): boolean => wholeNumber(cell)! <= LOW_SCORE
    // Among ten or more cells of two digits, one that is no frame is more likely a slip than a sign of so many games.
    const areShort = (cells: readonly string[]): boolean =>
      length >= FRAMES && cells.slice(0, TENTH).every((cell) => cell.length < 3)
    candidates.push({
      layout: gamesLayout(guess, columns),
      mayFit: (cells) => areScores(cells) && !areRunning(rules, cells) && !(areShort(cells) && cells.some(isLow)),
      shows: (cells) => !cells.some(isLow) && !areShort(cells),
    })
  }
  return weigh(candidates, columns, guess).map((layout) =>
    layout.kind === 'frame-columns' ? withFrameStyle(layout, guess) : layout,
  )
}

/** How rows are numbered by frame. If this is wrong for a game, the game is refused for a frame that it lacks. */
function frameOrder({ rows }: Guess, column: number | undefined): Pick<Layout, 'firstFrame' | 'newestFirst'> {
  const frames = column === undefined ? [] : rows.map((row) => numberAt(row, column)).filter(Number.isInteger)
  const [first = 1] = frames
  return {
    ...(first !== 1 && frames.includes(0) && { firstFrame: 0 }),
    ...(frames.find((frame) => frame !== first) === first - 1 && { newestFirst: true }),
  }
}

function someCell({ rows }: Guess, at: number, test: (cell: string) => boolean): boolean {
  return rows.some((row) => test(marksAt(row, at)))
}

function isWritten({ rules }: Guess, cell: string): boolean {
  return cell !== '' && wordsOf(cell).every((word) => isMarksIn(rules, word) || isBall(rules, word))
}

/** The column of each row's pins, and that of the ball's number. One headed `Ball` may be either, or the ball's make. */
function ballColumnsIn(
  guess: Guess,
  mayHoldPins: (at: number) => boolean,
): { pins: number | undefined; numbering: readonly [Indexes, () => Use] } {
  const balls = columnsOf(guess, 'ball-number')
  const counts = balls.filter((at) => guess.meanings[at]!.rank === 1).reverse()
  const counter = balls.find(
    (at) => someCell(guess, at, (cell) => cell === '1') && !someCell(guess, at, (cell) => /^(?:x|\/)$/i.test(cell)),
  )
  const scores = columnsOf(guess, 'score').filter((at) => guess.meanings[at]!.rank! > 0)
  const isCounter = (at: number): boolean => at === counter && (scores.length > 0 || balls.length > 1)
  const pins = [...columnsOf(guess, 'pins', 'marks'), ...counts.filter((at) => !isCounter(at)), ...scores].find(
    mayHoldPins,
  )
  return { pins, numbering: [[counter === pins ? undefined : counter], () => ({ role: 'ball-number' })] }
}

/** Rows that are numbered by frame, with one column of marks: each is a frame or a ball. */
function framedLayouts(guess: Guess, frame: number): Layout[] {
  const { rules, rows, columns } = guess
  const isFrame = (at: number, cell: string): boolean =>
    isWritten(guess, cell) && !isBall(rules, cell) && (columns[at]!.role === 'marks' || !/^\d+$/.test(cell))
  const isHigh = (cell: string): boolean => wholeNumber(cell)! > rules.rack
  const { pins, numbering } = ballColumnsIn(
    guess,
    (at) =>
      someCell(guess, at, (cell) => isFrame(at, cell)) ||
      (someCell(guess, at, (cell) => isBall(rules, cell)) &&
        !(columns[at]!.role === 'score' && someCell(guess, at, isHigh))),
  )
  if (pins === undefined)
    refuseText('The rows are frames, but no column has their balls. Name it in columns.pins or columns.balls.')
  const byBall = layoutOf(guess, 'ball-rows', numbering, [[pins], asMarks])
  if (numbering[0][0] !== undefined || !someCell(guess, pins, (cell) => isFrame(pins, cell))) return [byBall]
  const byFrame = { ...layoutOf(guess, 'frame-rows', [[pins], asMarks]), frames: OPEN_STYLE }
  const table = openTable(byBall, columns, guess)
  const goesOn = (row: Row, at: number): boolean => {
    const above = rows[at - 1]
    const isSame = above && cellAt(above, frame) === cellAt(row, frame) && nameAt(table, above) === nameAt(table, row)
    return !!isSame && isBall(rules, marksAt(above, pins)) && isBall(rules, marksAt(row, pins))
  }
  return rows.some(goesOn) ? [byFrame, byBall] : [byFrame]
}

/** Rows with no frame in them: each is a game's marks, its score, or one ball. */
function unframedLayouts(guess: Guess): Layout[] {
  const { rules, rows, columns, isSheet } = guess
  const isGame = (cell: string): boolean =>
    isWritten(guess, cell) && !isBall(rules, cell) && !/^\d+(?: ?[-/] ?\d+)?$/.test(cell)
  const marks = columnsOf(guess, 'marks').find((at) => someCell(guess, at, isGame))
  if (marks !== undefined) return [layoutOf(guess, 'marks-column', [[marks], asMarks])]
  const [total] = columnsOf(guess, 'score', 'total', 'pins', 'series')
  const { pins, numbering } = ballColumnsIn(guess, (at) => {
    const isBesideScore = total !== undefined && /^(?:marks|ball-number)$/.test(columns[at]!.role)
    return !isBesideScore && someCell(guess, at, (cell) => isBall(rules, cell) && !/^[-0]$/.test(cell))
  })
  const totals = layoutOf(guess, 'totals')
  if (pins === undefined) {
    if (total !== undefined || numberedColumns(guess, 'running-total', 'frame').length > 0) return [totals]
    return refuseText('No column has scores or marks. Head one Score or Game 1, or name it in columns.score.')
  }
  const byBall = layoutOf(guess, 'ball-rows', numbering, [[pins], asMarks])
  const table = openTable(byBall, columns, guess)
  const own = rows.filter((row) => !labelsFigure(nameAt(table, row)))
  const hasScores = own.some((row) => isLikelyScore(rules, cellAt(row, pins)))
  // A low number under `Score` may be either. It takes a game's worth of them from one bowler to show that they are balls.
  const isWholeGame = (run: readonly Row[]): boolean =>
    run.length > FRAMES && run.every((row) => isCount(rules, marksAt(row, pins)))
  const hasBalls =
    columns[pins]!.role !== 'score' ||
    (!hasScores && (numbering[0][0] !== undefined || someCell(guess, pins, (cell) => /^[x/]$/i.test(cell)))) ||
    [...groupBy(own, (row) => nameAt(table, row)).values()].some(isWholeGame)
  if (isSheet) return [hasScores && !hasBalls ? totals : byBall]
  return hasScores === hasBalls ? [totals, byBall] : [hasScores ? totals : byBall]
}

/** The columns that are headed by bare numbers, each at its own index. */
function bareColumns({ meanings, columns }: Guess): Indexes {
  const found: (number | undefined)[] = []
  meanings.forEach((own, at) => {
    if (own?.number === undefined) return
    const other = found[own.number - 1]
    if (other !== undefined) refuseRepeat(columns[other]!.header, columns[at]!.header)
    found[own.number - 1] = at
  })
  return Array.from(found)
}

/** Every layout that the headers allow and the rows do not rule out. */
export function layoutsOf(guess: Guess): Layout[] {
  const boxes = numberedColumns(guess, 'marks', 'box')
  const asBox = (box: number): Use => ({
    role: 'marks',
    frame: Math.ceil(box / BALLS_COUNTED),
    ball: ((box - 1) % BALLS_COUNTED) + 1,
  })
  if (boxes.length > 0) return [layoutOf(guess, 'ball-columns', [boxes, asBox])]
  const frames = numberedColumns(guess, 'marks', 'frame')
  if (frames.length > 0) return numberedLayouts(guess, frames, false)

  const [frame] = columnsOf(guess, 'frame-number')
  const games = frame === undefined ? numberedColumns(guess, 'score', 'game') : []
  if (games.length > 0) return [gamesLayout(guess, games)]
  const order = frameOrder(guess, frame)
  const named = numberedColumns(guess, 'marks', 'ball')
  const balls = named.length > 1 || frame === undefined ? named : bareColumns(guess)
  if (balls.length > 1 && balls.length <= BALLS_COUNTED)
    return [{ ...layoutOf(guess, 'frame-rows', [balls, asBalls]), ...order }]
  if (frame !== undefined) return framedLayouts(guess, frame).map((layout) => ({ ...layout, ...order }))
  if (balls.length > BALLS_COUNTED) return [layoutOf(guess, 'ball-columns', [balls, asBalls])]
  const bare = bareColumns(guess)
  return bare[0] === undefined ? unframedLayouts(guess) : numberedLayouts(guess, bare, true)
}
