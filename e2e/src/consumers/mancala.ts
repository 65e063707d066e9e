import { createGame, isOver, outcome, sow } from '@parlor/mancala'
import { solve } from '@parlor/mancala/ai'

let game = createGame({ pitsPerSide: 4, stonesPerPit: 3 })
while (!isOver(game)) game = sow(game, solve(game).action.pit)

// With best play, the first player wins this size by 6.
export const played: boolean = String(outcome(game)?.scores) === '15,9'
