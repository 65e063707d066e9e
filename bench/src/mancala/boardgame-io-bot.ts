/** boardgame.io's `MCTSBot`, on Kalah as its user would write it. */
import { ok } from 'node:assert/strict'
import { createRequire } from 'node:module'
import type { MancalaState } from '@parlor/mancala'
import type { Ctx, Game, State } from 'boardgame.io'
import { kalah } from './boardgame-io'

const require = createRequire(import.meta.url)
const { MCTSBot } = require('boardgame.io/ai') as typeof import('boardgame.io/dist/types/packages/ai')
const { InitializeGame } =
  require('boardgame.io/internal') as typeof import('boardgame.io/dist/types/packages/internal')

type Board = { pits: number[] }

/** Longer than any game, so that every playout reaches the end. The default of 50 cuts many short. */
const PLAYOUT_DEPTH = 1000

/** The bot reads a result as `{ winner }` or `{ draw }`. */
function gameFrom({ pits, turn }: MancalaState): Game<Board> {
  return {
    ...kalah,
    setup: () => ({ pits: [...pits] }),
    turn: { order: { first: () => turn, next: ({ ctx }) => 1 - ctx.playOrderPos } },
    endIf(context) {
      const scores: [number, number] | undefined = kalah.endIf!(context)
      return scores && (scores[0] === scores[1] ? { draw: true } : { winner: scores[0] > scores[1] ? '0' : '1' })
    },
  }
}

/** Sets the bot up in a position. The function returned is the search alone, and gives the pit that it chooses. */
export function prepareBot(state: MancalaState, playouts: number, seed: number): () => Promise<number> {
  const game = gameFrom(state)
  const start: State<Board> = InitializeGame({ game, numPlayers: 2 })
  const bot = new MCTSBot({
    game,
    seed,
    iterations: playouts,
    playoutDepth: PLAYOUT_DEPTH,
    enumerate: ({ pits }: Board, { currentPlayer }: Ctx) =>
      [0, 1, 2, 3, 4, 5]
        .map((offset) => Number(currentPlayer) * 7 + offset)
        .filter((pit) => pits[pit]! > 0)
        .map((pit) => ({ move: 'sow', args: [pit] })),
  })
  return async () => {
    const { action, metadata } = await bot.play(start, String(state.turn))
    ok(metadata.visits === playouts)
    return action.payload.args[0]
  }
}
