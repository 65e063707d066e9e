import { createGame, sow } from '@parlor/mancala'
import { expect, it, vi } from 'vitest'
import { createGames } from './games'

const ID = '0'.repeat(24)
const stored = (version, state) => async () => ({ version, json: JSON.stringify(state) })
const start = createGame()

it('does not refuse a move, or deny a game, on the word of a copy that is behind', async () => {
  const replace = vi.fn(async () => true)
  for (const find of [stored(0, start), async () => null]) {
    const games = createGames({ find, findLatest: stored(1, sow(start, 1)), replace })
    expect((await games.move(ID, { pit: 8, ply: 1 })).game.ply).toBe(2)
    expect(replace).toHaveBeenLastCalledWith(ID, 1, sow(sow(start, 1), 8))
  }
})

it('calls a game damaged if its version is', async () => {
  const find = stored('one', start)
  await expect(createGames({ find, findLatest: find }).show(ID)).rejects.toMatchObject({ code: 'invalid-state' })
})

it('shares one write between health checks that overlap, and makes another for the next', async () => {
  const ping = vi.fn(async () => {})
  const { checkHealth } = createGames({ ping })
  await Promise.all([checkHealth(), checkHealth()])
  await checkHealth()
  expect(ping).toHaveBeenCalledTimes(2)
})
