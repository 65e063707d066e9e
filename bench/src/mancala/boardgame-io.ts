/** Kalah as a user of boardgame.io would write it, played through its headless client. */
import { createRequire } from 'node:module'
import type { Game } from 'boardgame.io'

// Outside production it checks every state for being serialisable, which would flatter our side.
process.env.NODE_ENV = 'production'
// Its subpaths are bare folders, which only `require` resolves.
const require = createRequire(import.meta.url)
const { Client } = require('boardgame.io/client') as typeof import('boardgame.io/dist/types/packages/client')
const { INVALID_MOVE } = require('boardgame.io/core') as typeof import('boardgame.io/dist/types/packages/core')

const WIDTH = 6
const HALF = WIDTH + 1

const rowTotal = (pits: readonly number[], player: number): number =>
  pits.slice(player * HALF, player * HALF + WIDTH).reduce((sum, stones) => sum + stones)

export const kalah: Game<{ pits: number[] }> = {
  setup: () => ({ pits: [6, 6, 6, 6, 6, 6, 0, 6, 6, 6, 6, 6, 6, 0] }),
  moves: {
    sow({ G: { pits }, ctx, events }, pit: number) {
      const store = Number(ctx.currentPlayer) * HALF + WIDTH
      const isOwn = (place: number): boolean => place >= store - WIDTH && place < store
      let hand = pits[pit]
      if (!isOwn(pit) || !hand) return INVALID_MOVE
      let last = pit
      pits[pit] = 0
      while (hand > 0) {
        last = (last + 1) % pits.length
        if (last === (store + HALF) % pits.length) continue
        pits[last]!++
        hand--
      }
      const opposite = 2 * WIDTH - last
      if (isOwn(last) && pits[last] === 1 && pits[opposite] !== 0) {
        pits[store]! += pits[opposite]! + 1
        pits[last] = 0
        pits[opposite] = 0
      }
      if (last !== store) events.endTurn()
      return undefined
    },
  },
  endIf({ G: { pits } }) {
    const rows = [rowTotal(pits, 0), rowTotal(pits, 1)]
    return rows.includes(0) ? rows.map((stones, player) => stones + pits[player * HALF + WIDTH]!) : undefined
  },
}

/** Starts one client. The function returned resets it, plays a game and gives the scores. */
export function startClient(): (moves: readonly number[]) => unknown {
  const client = Client({ game: kalah, numPlayers: 2, debug: false })
  client.start()
  return (moves) => {
    client.reset()
    for (const pit of moves) client.moves.sow!(pit)
    return client.getState()!.ctx.gameover
  }
}
