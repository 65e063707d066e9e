import { createGame, sow } from '@parlor/mancala'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { createDatabase } from '../testing/databases'
import { openRepository } from './open'

const start = createGame({ players: ["Zoë'); DROP TABLE games; --", '{"$ne": "\ud83c"}'] })
const stored = (version, state) => ({ version, json: JSON.stringify(state) })
let database
let repository

beforeAll(async () => {
  database = await createDatabase()
  repository = await openRepository(database.url)
})
afterAll(async () => {
  await repository?.close()
  await database?.remove()
})

describe(`a GameRepository on ${process.env.PARLOR_DATABASE}`, () => {
  it('gives back exactly what it was given, at version 0', async () => {
    await repository.create('a', start)
    expect(await repository.find('a')).toEqual(stored(0, start))
  })

  it('finds and replaces nothing under an unknown id', async () => {
    expect(await repository.replace("' OR ''='", 0, start)).toBe(false)
    expect(await repository.find("' OR ''='")).toBeNull()
  })

  it('does not let a new game overwrite an old one', async () => {
    await repository.create('b', start)
    await expect(repository.create('b', sow(start, 1))).rejects.toThrow()
    expect(await repository.find('b')).toEqual(stored(0, start))
  })

  it('replaces only the version that was read, and only in that game', async () => {
    await Promise.all(['c', 'd'].map((id) => repository.create(id, start)))
    expect(await repository.replace('c', 0, sow(start, 1))).toBe(true)
    for (const version of [0, 2]) expect(await repository.replace('c', version, sow(start, 2))).toBe(false)
    expect([await repository.find('c'), await repository.find('d')]).toEqual([
      stored(1, sow(start, 1)),
      stored(0, start),
    ])
  })

  it('lets exactly one of many simultaneous writes through, across connections', async () => {
    const other = await openRepository(database.url)
    await repository.create('e', start)
    const results = await Promise.all(
      [0, 1, 2, 3, 4, 5].map((pit) => (pit % 2 ? other : repository).replace('e', 0, sow(start, pit))),
    )
    expect(results.filter(Boolean)).toHaveLength(1)
    expect(await other.find('e')).toEqual(stored(1, sow(start, results.indexOf(true))))
    await other.close()
  })

  it('keeps a write that was acknowledged just before the database went down', async () => {
    await repository.create('h', start)
    for (let version = 0; version < 8; version++) {
      expect(await repository.replace('h', version, start)).toBe(true)
      const bringBack = await database.takeDown()
      await bringBack()
      await expect.poll(() => repository.ping().then(() => 'up'), { timeout: 30_000 }).toBe('up')
      expect(await repository.find('h')).toEqual(stored(version + 1, start))
    }
  })

  it('rejects while the database is down, then stores again for all to see', async () => {
    await repository.create('f', start)
    const bringBack = await database.takeDown()
    await expect(repository.replace('f', 0, sow(start, 1))).rejects.toThrow()
    await bringBack()
    await expect.poll(() => repository.ping().then(() => 'up'), { timeout: 30_000 }).toBe('up')
    await repository.create('g', start)
    const other = await openRepository(database.url)
    expect([await other.find('f'), await other.find('g')]).toEqual([stored(0, start), stored(0, start)])
    await other.close()
  })
})
