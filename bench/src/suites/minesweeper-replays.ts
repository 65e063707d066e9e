/** Reading replays, reviewing games and ZiNi, in clears and at ten times the size. */
import { ok, strictEqual } from 'node:assert/strict'
import { createGame, engine, type MinesweeperState, replay } from '@parlor/minesweeper'
import { parseReplay, zini } from '@parlor/minesweeper/replays'
import { review } from '@parlor/minesweeper/solver'
import { WRITERS } from '../../../packages/minesweeper/src/testing/replay-files'
import { reportGrowth } from '../growth'
import { forSeeds, reportClears } from '../minesweeper/clears'
import { expertOfArea, middle, wonGames } from '../minesweeper/games'
import { expertRecording } from '../minesweeper/recordings'
import { table } from '../report'

const EVENTS = 10_000
const GAMES = 10
const BOARDS = 20

/** The newest version of each format. */
const FORMATS = ['AVF', 'RMV 2', 'EVF 4', 'MVF 2007', 'RAWVF']

function fileOf(format: string, events: number): Uint8Array {
  const [, , write] = WRITERS.find(([title]) => title === format)!
  const file = write(expertRecording(events))
  const { record, mouse } = parseReplay(file)
  strictEqual(replay(engine, record).status, 'won')
  ok(mouse.length >= events - 1)
  return file
}

function boardsOfArea(cells: number): MinesweeperState[] {
  const size = expertOfArea(cells)
  return forSeeds(BOARDS, (seed) => createGame({ ...size, seed, start: middle(size) }))
}

table('Minesweeper: replays and reviews')
for (const format of FORMATS) {
  const file = fileOf(format, EVENTS)
  await reportClears(`\`parseReplay\` of an expert game with 10,000 mouse events, ${format}`, 2, 1, () =>
    parseReplay(file),
  )
}
const fromWindows = Buffer.from(Buffer.from(fileOf('RAWVF', EVENTS)).toString().replaceAll('\n', '\r\n'))
await reportClears('The same RAWVF with CRLF', 2, 1, () => parseReplay(fromWindows))
const records = wonGames(GAMES)
await reportClears('`review` of a won expert game', 20, GAMES, () => records.map((record) => review(record)))
const boards = boardsOfArea(480)
await reportClears('`zini` of an expert board', 0.5, BOARDS, () => boards.map(zini))

table('Minesweeper: growth of replays and ZiNi')
for (const format of ['EVF 4', 'RAWVF']) {
  await reportGrowth(`mouse events of ${format}`, EVENTS, (events) => {
    const file = fileOf(format, events)
    return () => parseReplay(file)
  })
}
await reportGrowth('cells, cleared by `zini`', 480, (cells) => {
  const games = boardsOfArea(cells)
  return () => games.map(zini)
})
