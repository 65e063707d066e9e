import { createGame, isOver, outcome, sow } from '@parlor/mancala'
import { review, solve } from '@parlor/mancala/ai'
import { parseGame } from '@parlor/mancala/togyzkumalak'

let game = createGame({ pitsPerSide: 4, stonesPerPit: 3 })
while (!isOver(game)) game = sow(game, solve(game).action.pit)

const { moves } = review(parseGame('1. 76(10) 98').record, { depth: 2 })

// With best play, the first player wins this size by 6.
export const played: boolean = String(outcome(game)?.scores) === '15,9' && moves.length === 2
