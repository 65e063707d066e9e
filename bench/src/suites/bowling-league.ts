/** A league's spreadsheet against `csv-parse` 7, and tables and seasons against themselves at ten times the size. */
import { deepStrictEqual } from 'node:assert/strict'
import { groupSeason, parseScores, scoreSeason } from '@parlor/bowling/league'
import { parse } from 'csv-parse/sync'
import { cellAFrame, rowABall, season } from '../bowling/tables'
import { reportGrowth } from '../growth'
import { duration, report, table } from '../report'
import { timeOnce } from '../timing'

const ROWS = 100_000
const TURNS = 4

/** A call is too long to race, so the two take a few turns each, and each gets its best. */
function againstSplitting(): void {
  const text = cellAFrame(ROWS)
  const best = { split: Infinity, read: Infinity }
  for (let turn = 0; turn < TURNS; turn++) {
    gc!()
    const split = timeOnce(() => parse(text).length - 1)
    gc!()
    const read = timeOnce(() => parseScores(text).games.length)
    deepStrictEqual([split.result, read.result], [ROWS, ROWS])
    best.split = Math.min(best.split, split.ns)
    best.read = Math.min(best.read, read.ns)
  }
  report({
    work: '`parseScores` reading and scoring 100,000 rows, against `csv-parse/sync` splitting them',
    value: best.read / best.split,
    unit: '×',
    atMost: 3,
    detail: `${duration(best.read)} against ${duration(best.split)}`,
  })
}

table('Bowling: a league')
againstSplitting()
for (const [what, write] of [
  ['games, a cell a frame', cellAFrame],
  ['games, a row a ball', rowABall],
] as const) {
  await reportGrowth(what, write === rowABall ? 5 : 40, (size) => {
    const text = write(size)
    deepStrictEqual(parseScores(text).games.length, size)
    return () => parseScores(text)
  })
}
for (const [what, write] of [
  ['weeks of a season', (weeks: number) => season(4, weeks)],
  ['teams in a season', (teams: number) => season(teams, 3)],
] as const) {
  await reportGrowth(what, 4, (size) => {
    const { games } = parseScores(write(size))
    return () => scoreSeason({ rules: { base: 220, percent: 90 }, ...groupSeason(games) })
  })
}
