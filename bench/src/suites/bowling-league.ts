/** A league's spreadsheet against `csv-parse` 7, and tables and seasons against themselves at ten times the size. */
import { deepStrictEqual } from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { groupSeason, parseScores, scoreSeason } from '@parlor/bowling/league'
import { parse } from 'csv-parse/sync'
import { cellAFrame, rowABall, season } from '../bowling/tables'
import { reportGrowth } from '../growth'
import { duration, report, table } from '../report'
import { timeOnce } from '../timing'
import { betweenClears } from '../yardstick'

const ROWS = 100_000
const TURNS = 4

/** A call is too long to race, so the two take a few turns each, and each gets its best. */
function againstSplitting(what: string, text: string, games: number): void {
  const best = { split: Infinity, read: Infinity }
  for (let turn = 0; turn < TURNS; turn++) {
    gc!()
    const split = timeOnce(() => parse(text).length - 1)
    gc!()
    const read = timeOnce(() => parseScores(text).games.length)
    deepStrictEqual([split.result, read.result], [ROWS, games])
    best.split = Math.min(best.split, split.ns)
    best.read = Math.min(best.read, read.ns)
  }
  report({
    work: `\`parseScores\` on 100,000 rows of ${what}, against \`csv-parse/sync\` splitting them`,
    value: best.read / best.split,
    unit: '×',
    atMost: 3,
    detail: `${duration(best.read)} against ${duration(best.split)}`,
  })
}

/** The largest season that the limits allow, from its text to its standings, in a process with a heap of 512 MB. */
async function largestSeason(): Promise<void> {
  const script = fileURLToPath(new URL('../bowling/season-once.ts', import.meta.url))
  const { result, clears, range } = await betweenClears((): { ns: number } =>
    JSON.parse(
      execFileSync(process.execPath, ['--max-old-space-size=512', '--import', 'tsx', script], { encoding: 'utf8' }),
    ),
  )
  report({
    work: 'A season of 99,800 rows of ten games, from its text to its standings, in a heap of 512 MB',
    value: clears,
    unit: 'clears',
    atMost: 25_000,
    detail: `${duration(result.ns)}; ${range}`,
  })
}

table('Bowling: a league')
againstSplitting('ten frames', cellAFrame(ROWS), ROWS)
againstSplitting('three games', season(50, 500), 3 * ROWS)
await largestSeason()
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
    const read = parseScores(write(size))
    return () => scoreSeason({ rules: { base: 220, percent: 90 }, ...groupSeason(read) })
  })
}
