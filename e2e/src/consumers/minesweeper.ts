import { createGame, formatBoard, type MinesweeperRecord, parseView, toText, view } from '@parlor/minesweeper'
import { formatReplay, parseReplay, playStats, zini } from '@parlor/minesweeper/replays'
import { autoplay, generateNoGuess, hint, review } from '@parlor/minesweeper/solver'

const board = generateNoGuess({ level: 'intermediate', seed: 'app', start: { row: 8, col: 8 } })
const game = createGame(board)
const bytes: Uint8Array = formatBoard(game, 'mbf')
const shortest: MinesweeperRecord = {
  game: 'minesweeper',
  version: 1,
  options: { layout: board.layout },
  actions: zini(game).actions,
}
const { record } = parseReplay(formatReplay(shortest))

export const played: boolean =
  view(autoplay(game)).status === 'won' &&
  bytes.length === 84 &&
  hint(parseView(toText(game))).mineProbability === 0 &&
  playStats(record).efficiency >= 1 &&
  review(record).avoidable === null
