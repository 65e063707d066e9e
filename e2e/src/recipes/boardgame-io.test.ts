import { createRequire } from 'node:module'
import { createGame, isOver, legalPits, outcome, sow } from '@parlor/mancala'
import { expect, it, vi } from 'vitest'
import { exampleFile } from './from-docs'

const require = createRequire(import.meta.url)
const { Client } = require('boardgame.io/client')
const { kalah } = await import(exampleFile('docs/frameworks.md', 'kalah'))

function clientOf(game) {
  const client = Client({ game, numPlayers: 2, debug: false })
  client.start()
  return client
}

it('plays a whole game, with the turn following the rules', () => {
  const client = clientOf(kalah)
  let state = createGame()
  while (!isOver(state)) {
    expect(client.getState().ctx.currentPlayer).toBe(String(state.turn))
    const [pit] = legalPits(state)
    client.moves.play({ type: 'sow', pit })
    state = sow(state, pit)
  }
  expect(client.getState()).toMatchObject({ G: state, ctx: { gameover: outcome(state) } })
})

it("refuses an illegal move, and another player's", () => {
  const complaints = vi.spyOn(console, 'error').mockImplementation(() => {})
  const client = clientOf(kalah)
  for (const action of [
    { type: 'sow', pit: 8 },
    { type: 'resign', player: 1 },
  ])
    client.moves.play(action)
  expect([client.getState().G, complaints.mock.calls.length]).toEqual([createGame(), 2])
  complaints.mockRestore()
})

it('loses an extra turn with maxMoves, as the guide warns', () => {
  const client = clientOf({ ...kalah, turn: { maxMoves: 1 } })
  client.moves.play({ type: 'sow', pit: 0 })
  expect(client.getState()).toMatchObject({ G: { turn: 0 }, ctx: { currentPlayer: '1' } })
})
