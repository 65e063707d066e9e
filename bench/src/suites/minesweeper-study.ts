/** How often the solver wins, and how no-guess boards differ from uniform ones. It takes up to an hour on two cores. */
import {
  boardStats,
  createGame,
  type FirstClick,
  type Level,
  levels,
  type MinesweeperState,
  reveal,
} from '@parlor/minesweeper'
import { generateNoGuess } from '@parlor/minesweeper/solver'
import { onEveryCore } from '../cores'
import { middle } from '../minesweeper/games'
import type { Games } from '../minesweeper/wins'
import { row, table } from '../report'

const WIN_RATES: readonly { level: Level; firstClick: FirstClick; games: number; atLeast?: number }[] = [
  { level: 'expert', firstClick: 'safe', games: 400_000, atLeast: 41.4 },
  { level: 'expert', firstClick: 'opening', games: 100_000, atLeast: 53.5 },
  { level: 'intermediate', firstClick: 'safe', games: 20_000 },
  { level: 'intermediate', firstClick: 'opening', games: 20_000 },
  { level: 'beginner', firstClick: 'safe', games: 20_000 },
  { level: 'beginner', firstClick: 'opening', games: 20_000 },
]
const GAMES_A_JOB = 1000
const BOARDS = 10_000

const worker = new URL('../minesweeper/wins.ts', import.meta.url)
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value)

/** A mean with its 95% interval. */
function withInterval(mean: number, variance: number, count: number): string {
  return `${mean.toFixed(2)} ± ${(1.96 * Math.sqrt(variance / count)).toFixed(2)}`
}

function describeBoards(name: string, make: (seed: string) => MinesweeperState): void {
  const boards = Array.from({ length: BOARDS }, (_, index) => boardStats(make(`study ${name} ${index}`))!)
  const means = (['bbbv', 'openings', 'islands'] as const).map((key) => {
    const mean = sum(boards.map((stats) => stats[key])) / BOARDS
    return withInterval(mean, sum(boards.map((stats) => (stats[key] - mean) ** 2)) / (BOARDS - 1), BOARDS)
  })
  row([name, ...means])
}

table('Minesweeper: wins by `autoplay`', ['Level', 'First click', 'Games', 'Wins', 'Won, %', 'Target'])
for (const { level, firstClick, games, atLeast } of WIN_RATES) {
  const jobs = Array.from(
    { length: games / GAMES_A_JOB },
    (_, job): Games => ({ level, firstClick, from: job * GAMES_A_JOB, count: GAMES_A_JOB }),
  )
  const wins = sum(await onEveryCore<Games, number>(worker, 'countWins', jobs))
  const rate = (100 * wins) / games
  const target = atLeast === undefined ? '' : `${atLeast}${rate < atLeast ? ', **missed**' : ''}`
  const counts = [games, wins].map((count) => count.toLocaleString('en'))
  row([level, firstClick, ...counts, withInterval(rate, rate * (100 - rate), games), target])
}

table(`Minesweeper: the mean of ${BOARDS.toLocaleString('en')} expert boards`, ['Boards', '3BV', 'Openings', 'Islands'])
const start = middle(levels.expert)
const uniform = (firstClick: FirstClick) => (seed: string) =>
  reveal(createGame({ level: 'expert', seed, firstClick }), start)
describeBoards('Uniform', uniform('any'))
describeBoards('Uniform, with an opening in the middle', uniform('opening'))
describeBoards('No-guess, from the middle', (seed) => createGame(generateNoGuess({ level: 'expert', seed, start })))
