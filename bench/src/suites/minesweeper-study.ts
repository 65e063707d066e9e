/** How often the solver wins, and how no-guess boards differ from uniform ones. It takes about a quarter of an hour. */
import {
  boardStats,
  createGame,
  type FirstClick,
  type Level,
  levels,
  type MinesweeperState,
  reveal,
} from '@parlor/minesweeper'
import { autoplay, generateNoGuess } from '@parlor/minesweeper/solver'
import { middle } from '../minesweeper/games'
import { row, table } from '../report'

const GAMES: Readonly<Record<Level, number>> = { expert: 100_000, intermediate: 20_000, beginner: 20_000 }
const BOARDS = 10_000

/** The mean of `measure` over some seeds, with its 95% interval. Nothing may be tuned on these seeds. */
function estimate(name: string, count: number, measure: (seed: string) => number): string {
  const values = Array.from({ length: count }, (_, index) => measure(`study ${name} ${index}`))
  const mean = values.reduce((sum, value) => sum + value) / count
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (count - 1)
  return `${mean.toFixed(2)} ± ${(1.96 * Math.sqrt(variance / count)).toFixed(2)}`
}

function winRate(level: Level, firstClick: FirstClick): string {
  return estimate(`${level} ${firstClick}`, GAMES[level], (seed) =>
    autoplay(createGame({ level, seed, firstClick })).status === 'won' ? 100 : 0,
  )
}

function describeBoards(name: string, make: (seed: string) => MinesweeperState): void {
  const measures = ['bbbv', 'openings', 'islands'] as const
  row([name, ...measures.map((key) => estimate(name, BOARDS, (seed) => boardStats(make(seed))![key]))])
}

table('Minesweeper: wins by `autoplay`', ['Level', 'Games', 'Won from a safe corner, %', 'Won with an opening, %'])
for (const level of ['expert', 'intermediate', 'beginner'] as const) {
  row([level, GAMES[level].toLocaleString('en'), winRate(level, 'safe'), winRate(level, 'opening')])
}

table(`Minesweeper: the mean of ${BOARDS.toLocaleString('en')} expert boards`, ['Boards', '3BV', 'Openings', 'Islands'])
const start = middle(levels.expert)
const uniform = (firstClick: FirstClick) => (seed: string) =>
  reveal(createGame({ level: 'expert', seed, firstClick }), start)
describeBoards('Uniform', uniform('any'))
describeBoards('Uniform, with an opening in the middle', uniform('opening'))
describeBoards('No-guess, from the middle', (seed) => createGame(generateNoGuess({ level: 'expert', seed, start })))
