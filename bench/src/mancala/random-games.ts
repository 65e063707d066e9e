/** Random games of Kalah, in Parlor and in Ludorum. A seed picks the same moves in both. */
import ludorum from '@creatartis/ludorum-game-mancala'
import { createGame, legalPits, type MancalaState, sow } from '@parlor/mancala'

const START = createGame()

/** A linear congruential generator, so cheap that it adds nothing to either side's time. */
export function picker(seed: number): (pits: readonly number[]) => number {
  let word = Math.imul(seed + 1, 0x9e3779b9)
  return (pits) => {
    word = (Math.imul(word, 1_664_525) + 1_013_904_223) | 0
    return pits[((word >>> 16) * pits.length) >>> 16]!
  }
}

/** The end of a random game. */
export function playInParlor(seed: number, start: MancalaState = START): MancalaState {
  const pick = picker(seed)
  let state = start
  for (let pits = legalPits(state); pits.length > 0; pits = legalPits(state)) state = sow(state, pick(pits))
  return state
}

/** The scores of a random game. Ludorum calls the first player North. */
export function playInLudorum(seed: number): number[] {
  const pick = picker(seed)
  let game = new ludorum.Mancala('North', [...START.pits])
  for (let moves = game.moves(); moves !== null; moves = game.moves()) {
    const player = game.activePlayer()
    game = game.next({ [player]: pick(moves[player]!) })
  }
  return Object.values(game.scores()!)
}

/** The pits that a random game sows, in order. */
export function randomMoves(seed: number, start: MancalaState = START): number[] {
  const pick = picker(seed)
  const moves: number[] = []
  for (let state = start; state.outcome === null; state = sow(state, moves.at(-1)!)) moves.push(pick(legalPits(state)))
  return moves
}
