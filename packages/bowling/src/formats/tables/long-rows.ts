/** Tables in which a game has many rows: one a frame, or one a ball. */
import { describe, type Row } from '@parlor/core/internal'
import { BALLS_COUNTED, TENTH, WRITTEN_FRAMES } from '../../model/variants'
import { pinsOf } from '../../rules/rack'
import { bowlBoxes, bowlFrame } from '../marks/boxes'
import { bowlMark, type Draft, type Ticks } from '../marks/draft'
import { attempt, type Entry, linesOf, type Reading, skipAt } from '../marks/entry'
import { framesReader } from '../marks/frame-cells'
import { type Place, refuseText } from '../marks/misreading'
import { checkFrameScores, handicapIn, wholeNumber } from '../marks/totals'
import { nextFrame, readTurns } from '../marks/turns'
import { isDitto, tickIn } from '../vocabulary'
import { OPEN_STYLE } from './ball-columns'
import { absenteeFinder, checkUndivided, sumsSkipper } from './labels'
import {
  cellAt,
  checkWidth,
  claimName,
  columnsOf,
  fieldReader,
  marksAt,
  nameAt,
  numberedColumns,
  type Table,
} from './table'

/** The rows of one bowler on one occasion, or of one game. */
interface Run {
  readonly name: string
  readonly rows: Row[]
}

/** A game's rows, as they come. */
interface Gathering extends Run {
  readonly frames: Row[][]
  lastFrame: number
  fault?: readonly [line: number, cause: string]
}

/** The number in a cell such as `3` or `Frame 3`, or `NaN`. */
export function numberAt(row: Row, column: number | undefined): number {
  const cell = cellAt(row, column)
  return wholeNumber(cell < ':' ? cell : cell.replace(/^(?:frame|ball|f) ?/i, '')) ?? Number.NaN
}

/** What texts have in common that differ only in case, or in how their letters are encoded. */
function alike(text: string): string {
  return text.normalize('NFKC').toLowerCase()
}

function ownCell({ cells }: Row, column: number): string {
  const cell = cells[column] ?? ''
  return isDitto(cell) ? '' : cell
}

/** A name or a date that stands only on a game's first row, as a merged cell leaves it, holds for the rows below. */
function runsOf(table: Table, rows: readonly Row[]): Run[] {
  const [days, marking] = [
    columnsOf(table, 'week', 'date'),
    columnsOf(table, 'game-number', 'team', 'opponent', 'match', 'season', 'event'),
  ]
  // A date may carry the time of each ball.
  const carried = (row: Row, columns: readonly number[], above: readonly string[] = []): string[] =>
    columns.map((at, nth) => ownCell(row, at).replace(/[T ]\d\d?:.*/, '') || (above[nth] ?? ''))
  const [latest, runs] = [new Map<string, readonly string[]>(), new Map<string, Run>()]
  let [name, day] = ['', [] as string[]]
  const telling = [...table.names, ...days, ...marking]
  let run: Run | undefined
  for (const row of rows) {
    const above = run?.rows.at(-1)
    if (!above || telling.some((at) => row.cells[at] !== above.cells[at])) {
      name = nameAt(table, row) || name
      day = carried(row, days, day)
      latest.set(name, carried(row, marking, latest.get(name)))
      const key = alike(JSON.stringify([name, day, latest.get(name)]))
      run = runs.get(key) ?? runs.set(key, { name, rows: [] }).get(key)
    }
    run!.rows.push(row)
  }
  return [...runs.values()]
}

/** Cuts a run of numbered frames into games, each of which begins where a frame comes round again. */
function gatherGames(table: Table, { name, rows }: Run): Gathering[] {
  const { kind, firstFrame = 1, newestFirst } = table.layout
  const [[frameColumn], [ball]] = [columnsOf(table, 'frame-number'), columnsOf(table, 'ball-number')]
  const isInOrder = kind === 'ball-rows' && ball === undefined
  const mayBeShuffled = !isInOrder && columnsOf(table, 'game-number').length > 0
  const games: Gathering[] = []
  for (const row of newestFirst ? [...rows].reverse() : rows) {
    let game = games.at(-1)
    const frame = numberAt(row, frameColumn) - firstFrame
    const goesBack = frame < (game?.lastFrame ?? 0)
    const isSame = (other: Row): boolean => kind === 'frame-rows' || cellAt(other, ball) === cellAt(row, ball)
    const isTaken = isInOrder ? goesBack : game?.frames[frame]?.slice(0, BALLS_COUNTED).some(isSame) === true
    if (
      !game ||
      (frame === 0 && (isTaken || (goesBack && !mayBeShuffled))) ||
      (isTaken && game.frames[TENTH] && frame < TENTH)
    ) {
      if (game && !game.frames[TENTH])
        game.fault ??= [row.line, 'Another game begins here, but this one is unfinished.']
      game = { name, rows: [], frames: [], lastFrame: 0 }
      games.push(game)
    } else if (isTaken) game.fault ??= [row.line, `Frame ${frame + 1} is given twice.`]
    game.rows.push(row)
    if (frame >= 0 && frame < WRITTEN_FRAMES) {
      game.frames[frame] ??= []
      game.frames[frame].push(row)
      game.lastFrame = frame
    } else game.fault ??= [row.line, `There is no frame ${describe(cellAt(row, frameColumn))}.`]
  }
  return games
}

/** Refuses balls unless their numbers count through each frame, or through the game. */
function checkBallNumbers(frames: readonly (readonly number[])[]): void {
  const first = frames[0]?.[0] ?? 0
  const inFrames = first < 2 && frames.every((numbers) => numbers.every((number, ball) => number === first + ball))
  const inGame = frames.every((numbers, frame) => {
    const before = frames[frame - 1]
    // A strike may use up the number of the ball that it saves.
    const isNext = !before || [before.at(-1)! + 1, before[0]! + 2].includes(numbers[0]!)
    return isNext && numbers.every((number, ball) => number === numbers[0]! + ball)
  })
  if (!inFrames && !inGame)
    refuseText('The balls are out of order, or one is missing: their numbers do not fit the frames.')
}

/** What checks a game's rows against its balls, and gives its handicap and the fields on which the rows agree. */
function finisher(
  table: Table,
  marks: readonly (number | undefined)[],
): (draft: Draft, rows: readonly Row[]) => Pick<Entry, 'handicap' | 'fields'> {
  const totals = columnsOf(table, 'running-total', 'score', 'total', 'series')
  const fieldsOf = fieldReader(table, [
    ...marks,
    ...totals,
    ...columnsOf(table, 'frame-number', 'ball-number', 'foul', 'split'),
  ])
  const [handicapColumn] = columnsOf(table, 'card-handicap', 'handicap')
  return (draft, rows) => {
    for (const row of rows) checkWidth(table, row)
    const cells = table.columns.map((_, at) => {
      const own = (row: Row): string => ownCell(row, at)
      const first = own(rows.find(own) ?? rows[0]!)
      return rows.every((row) => row.cells[at] === first || !own(row) || alike(own(row)) === alike(first)) ? first : ''
    })
    const shared = { ...rows[0]!, cells }
    const handicap = handicapIn(cellAt(shared, handicapColumn))
    const pins = [...draft.frames.flat(), ...draft.current].reduce<number>((sum, ball) => sum + pinsOf(ball), 0)
    for (const at of totals) {
      const scores = rows.map((row) => cellAt(row, at))
      // A column may hold each row's pins without their bonus, which is no total.
      if (scores.reduce((sum, cell) => sum + (wholeNumber(cell) ?? 0), 0) !== pins)
        checkFrameScores(draft, scores, handicap)
    }
    return { handicap, fields: fieldsOf(shared) }
  }
}

/** Rows that are frames or balls, of several bowlers and games, in turns or one game after another. */
export function readLongRows(table: Table, all: readonly Row[]): Reading[] {
  const { rules, layout } = table
  const [[frameColumn], [ball], [foul], [split], [single]] = (
    ['frame-number', 'ball-number', 'foul', 'split', 'marks'] as const
  ).map((role) => columnsOf(table, role)) as [number[], number[], number[], number[], number[]]
  const boxes = numberedColumns(table, 'marks', 'ball')
  const marks = boxes.length > 0 ? [...boxes, ...columnsOf(table, 'fill')].slice(0, BALLS_COUNTED) : [single]
  const [finish, skipSums, absentee] = [finisher(table, marks), sumsSkipper(table), absenteeFinder(table, [])]
  const readFrames = framesReader(rules, layout.frames ?? OPEN_STYLE)
  const isBalls = layout.kind === 'ball-rows'
  const boxesOf = (row: Row, frame: number): string[] =>
    marks.slice(0, frame < TENTH && boxes.length > 0 ? boxes.length : undefined).map((at) => marksAt(row, at))
  const ticksOf = (row: Row | undefined): Ticks => ({
    foul: isBalls && !!row && tickIn(marksAt(row, foul)) === true,
    split: !!row && tickIn(marksAt(row, split)) === true,
  })

  function bowlGathered({ frames, fault }: Gathering, place: Place): Draft {
    if (fault) {
      place.line = fault[0]
      refuseText(fault[1])
    }
    if (!isBalls && boxes.length === 0)
      return readFrames(Array.from(frames, (rows) => (rows ? marksAt(rows[0]!, single) : '')))
    if (ball !== undefined) for (const rows of frames) rows?.sort((a, b) => numberAt(a, ball) - numberAt(b, ball))
    const draft = bowlBoxes(
      rules,
      Array.from(frames, (rows, frame) => rows?.flatMap((row) => boxesOf(row, frame))),
      (frame, nth) => ticksOf(frames[frame]?.[nth]),
      (frame) => {
        place.line = frames[frame]?.[0]?.line ?? place.line
      },
    )
    if (isBalls && ball !== undefined)
      checkBallNumbers(frames.filter(Boolean).map((rows) => rows.map((row) => numberAt(row, ball))))
    return draft
  }

  function readRun(run: Run): Reading[] {
    if (frameColumn === undefined) {
      const bowl = (draft: Draft, row: Row): void =>
        isBalls
          ? bowlMark(draft, marksAt(row, single), ticksOf(row))
          : bowlFrame(draft, nextFrame(draft), boxesOf(row, nextFrame(draft)))
      return readTurns(rules, run.name, run.rows, bowl, (draft, rows) => {
        const numbers = rows.map((row) => numberAt(row, ball))
        const frames = [...draft.frames, draft.current].map(({ length }) => numbers.splice(0, length))
        if (isBalls && ball !== undefined) checkBallNumbers(frames.filter(({ length }) => length > 0))
        return finish(draft, rows)
      })
    }
    return gatherGames(table, run).flatMap((game) => {
      const where = linesOf(game.rows)
      return attempt(where, (place) => {
        const name = claimName(table, game.name, place)
        const bowled = bowlGathered(game, place)
        return [{ type: 'game', ...where, name, bowled, ...finish(bowled, game.rows) }]
      })
    })
  }

  const fieldsOf = fieldReader(table, [...marks, frameColumn, ball])
  const rows: Row[] = []
  const others = all.flatMap((row) =>
    attempt(linesOf([row]), () => {
      const cells = marks.map((at) => marksAt(row, at))
      const sums = skipSums(row, cells)
      if (sums) return [sums]
      if (cells.some(Boolean) || cellAt(row, frameColumn) || absentee(row) !== undefined) rows.push(row)
      else {
        checkUndivided(table, row)
        if (frameColumn === undefined && !isBalls) refuseText('This frame is blank. Write a miss as - or 0.')
        return [skipAt(linesOf([row]), 'no-games')]
      }
      return []
    }),
  )
  const games = runsOf(table, rows).flatMap((run) =>
    attempt(linesOf(run.rows), () => {
      const away = run.rows.find((row) => absentee(row) !== undefined)
      if (!away) return readRun(run)
      if (run.rows.some((row) => absentee(row) === undefined && marks.some((at) => cellAt(row, at))))
        refuseText("Only some of this bowler's rows are marked absent. Mark all of the game's, and give it a number.")
      return [{ type: 'absence', ...linesOf(run.rows), name: absentee(away)!, fields: fieldsOf(away) }]
    }),
  )
  return [...others, ...games]
}
