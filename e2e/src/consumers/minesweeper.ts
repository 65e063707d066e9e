import { createGame, view } from '@parlor/minesweeper'
import { autoplay, generateNoGuess } from '@parlor/minesweeper/solver'

const board = generateNoGuess({ level: 'intermediate', seed: 'app', start: { row: 8, col: 8 } })

export const played: boolean = view(autoplay(createGame(board))).status === 'won'
