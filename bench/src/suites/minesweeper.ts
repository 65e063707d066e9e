/** Minesweeper against `minesweeper-redux` 7.0.0, its solver in clears, and both at ten times the board's area. */
import { deepStrictEqual, ok, strictEqual } from 'node:assert/strict'
import { createGame, levels, type MinesweeperState, reveal } from '@parlor/minesweeper'
import { autoplay, generateNoGuess, type NoGuessBoard, probabilities } from '@parlor/minesweeper/solver'
import { reportGrowth } from '../growth'
import { BOARDS, forSeeds, peer, reportClears } from '../minesweeper/clears'
import { clearBoard, expertOfArea, middle, midGames } from '../minesweeper/games'
import { duration, report, rounded, table } from '../report'
import { race, retained } from '../timing'
import { peerClear } from '../yardstick'

/** A few games take far longer than the rest, so a fair mean needs many. */
const GAMES = 300
const POSITIONS = 100
const NO_GUESS_BOARDS = 50

/** A flood comes first, while the process's peak memory is still that of doing nothing. */
async function theLargestFlood(): Promise<void> {
  const flood = (): MinesweeperState =>
    reveal(createGame({ rows: 1000, cols: 1000, mines: 10, seed: 1 }), { row: 500, col: 500 })
  const idle = process.memoryUsage.rss()
  const { result, bytes } = retained(flood)
  const peak = process.resourceUsage().maxRSS * 1024
  strictEqual(result.status, 'won')
  await reportClears('One flood of 1000×1000 with 10 mines', 100, 1, flood)
  report({
    work: 'Peak memory of the whole process during that flood',
    value: peak / 1e6,
    unit: ' MB',
    atMost: 200,
    detail: `${rounded(idle / 1e6)} MB before it; the state keeps ${rounded(bytes / 1e6)} MB`,
  })
}

async function theRules(): Promise<void> {
  // The two lay different mines from a seed, so they are compared on the peer's boards.
  for (const { grid } of forSeeds(BOARDS, peerClear)) {
    const layout = grid.map((line) => line.map(({ mineCount }) => (mineCount < 0 ? '*' : '.')).join(''))
    const shown = grid.map((line) => line.map(({ mineCount }) => (mineCount < 0 ? 'flag' : mineCount)))
    deepStrictEqual(clearBoard({ layout }).cells, shown)
  }
  const own = (): MinesweeperState[] => forSeeds(BOARDS, (seed) => clearBoard({ level: 'expert', seed }))
  ok(own().every(({ status }) => status === 'won'))
  const times = await race({ peer, own })
  report({
    work: 'Create and clear an expert board with `reveal`',
    value: times.peer / times.own,
    unit: '×',
    atLeast: 20,
    detail: `${duration(times.own / BOARDS)} against ${duration(times.peer / BOARDS)}`,
  })
}

async function theSolver(): Promise<void> {
  await reportClears('`autoplay` of an expert game from a safe corner', 7, GAMES, () =>
    forSeeds(GAMES, (seed) => autoplay(createGame({ level: 'expert', seed, firstClick: 'safe' })).status),
  )

  const views = midGames(POSITIONS)
  for (const view of views) {
    const risks = probabilities(view).flat()
    ok(Math.abs(risks.reduce((sum: number, risk) => sum + (risk ?? 0), 0) - view.mines) < 1e-9)
  }
  await reportClears('`probabilities`, half way through an expert game', 0.1, POSITIONS, () =>
    views.map((view) => probabilities(view)),
  )

  for (const { mines, atMost } of [
    { mines: 99, atMost: 1 },
    { mines: 170, atMost: 4 },
  ]) {
    const size = { ...levels.expert, mines }
    const boards = (): NoGuessBoard[] =>
      forSeeds(NO_GUESS_BOARDS, (seed) => generateNoGuess({ ...size, seed, start: middle(size) }))
    ok(boards().every((board) => autoplay(createGame(board)).status === 'won'))
    await reportClears(`\`generateNoGuess\`, 30×16 with ${mines} mines`, atMost, NO_GUESS_BOARDS, boards)
  }
}

table('Minesweeper: speed against `minesweeper-redux` 7.0.0')
await theLargestFlood()
await theRules()
await theSolver()

table('Minesweeper: growth with the area of the board')
await reportGrowth(
  'cells, cleared with `reveal`',
  480,
  (cells) => () => clearBoard({ ...expertOfArea(cells), seed: 1 }),
)
await reportGrowth('cells, opened by one flood', 480, (cells) => {
  const options = { ...expertOfArea(cells), mines: 1, seed: 1 }
  return () => reveal(createGame(options), middle(options))
})
