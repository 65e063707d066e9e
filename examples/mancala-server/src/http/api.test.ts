import { createGame, legalPits, outcome } from '@parlor/mancala'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { createDatabase } from '../testing/databases'
import { PLAYERS, scriptedGame } from '../testing/script'
import { startServer } from '../testing/server'
import { GameReply, MoveReply, MovesReply, Problem } from './schemas'

const [ann, bo] = [
  { name: 'Ann', position: 1 },
  { name: 'Bo', position: 2 },
]
let database
let server

beforeAll(async () => {
  database = await createDatabase()
  server = await startServer(database.url)
})
afterAll(async () => {
  await server?.stop()
  await database?.remove()
})

const newGame = async (more) => `/games/${(await server.post('/games', { ...PLAYERS, ...more })).body.id}`

function expectProblem(reply, status, code, path) {
  expect([reply.status, reply.headers.get('content-type')]).toEqual([status, 'application/problem+json'])
  expect(Problem.parse(reply.body)).toEqual(expect.objectContaining({ status, code, detail: reply.body.message }))
  expect(reply.body.path).toBe(path)
}

it('starts a game, and shows it to GET and to POST', async () => {
  const { status, headers, body } = await server.post('/games', PLAYERS)
  expect([status, headers.get('location')]).toEqual([201, `/games/${body.id}`])
  expect(body).toEqual({
    id: expect.stringMatching(/^[0-9a-f]{24}$/),
    players: [ann, bo],
    state: 'STARTED',
    pits: [6, 6, 6, 6, 6, 6, 0, 6, 6, 6, 6, 6, 6, 0],
    next_player: ann,
    winner: null,
    ply: 0,
    variant: 'kalah',
  })
  for (const method of ['get', 'post'])
    expect(await server[method](`/games/${body.id}`)).toMatchObject({ status: 200, body })
})

it('lists and makes moves', async () => {
  const game = await newGame()
  expect((await server.post(`${game}/moves`, { pit: 5 })).body).toEqual({
    winner: null,
    play_again: false,
    next_player: bo,
    ply: 1,
  })
  const moves = [7, 8, 9, 10, 11, 12].map((pit) => ({ pit, stones_available: pit < 12 ? 7 : 6 }))
  expect((await server.get(`${game}/moves`)).body).toEqual({ moves, player: bo })
  await server.post(`${game}/moves`, '{"pit": 12}')
  expect((await server.get(game)).body).toMatchObject({
    pits: [7, 7, 7, 7, 7, 0, 1, 7, 7, 7, 7, 7, 0, 1],
    next_player: ann,
  })
})

it.each([
  ['Kalah', {}, {}],
  [
    'Kalah with house rules',
    { stones_per_pit: 3, rules: { end: 'no-move', leftovers: 'uncounted' } },
    { stonesPerPit: 3, rules: { end: 'no-move', leftovers: 'uncounted' } },
  ],
  ['Oware', { variant: 'oware' }, { variant: 'oware' }],
])('plays a whole game of %s as the engine does', async (_, request, options) => {
  const game = await newGame(request)
  const { pits, states } = scriptedGame(options)
  for (const [ply, pit] of pits.entries()) {
    const [before, after] = states.slice(ply)
    expect(MovesReply.parse((await server.get(`${game}/moves`)).body).moves.map((move) => move.pit)).toEqual(
      legalPits(before),
    )
    const next = outcome(after) ? null : [ann, bo][after.turn]
    const reply = MoveReply.parse((await server.post(`${game}/moves`, { pit, ply })).body)
    expect(reply).toMatchObject({
      ply: ply + 1,
      next_player: next,
      play_again: next !== null && after.turn === before.turn,
    })
  }
  const end = states.at(-1)
  const winner = [ann, bo][outcome(end).winner] ?? null
  expect(GameReply.parse((await server.get(game)).body)).toMatchObject({
    state: 'FINISHED',
    pits: end.pits,
    winner,
    next_player: null,
  })
  expect((await server.get(`${game}/moves`)).body).toEqual({ moves: [], player: null })
  expectProblem(await server.post(`${game}/moves`, { pit: 0 }), 409, 'game-over')
})

it('has no winner in a draw', async () => {
  const games = Array.from({ length: 60 }, (_, n) => ({
    stones: 1 + (n % 3),
    ...scriptedGame({ stonesPerPit: 1 + (n % 3) }, n),
  }))
  const { stones, pits } = games.find(({ states }) => outcome(states.at(-1)).winner === null)
  const game = await newGame({ stones_per_pit: stones })
  for (const pit of pits) await server.post(`${game}/moves`, { pit })
  expect((await server.get(game)).body).toMatchObject({ state: 'FINISHED', winner: null })
})

it('keeps a name as text', async () => {
  const name = `<b>"'; DROP TABLE games; -- $where 🌰`
  expect((await server.get(await newGame({ player_a: name }))).body.players[0].name).toBe(name)
})

describe('refuses', () => {
  it.each([
    [{ pit: 7 }, 422, 'illegal-move', 'pit'],
    [{ pit: -1 }, 422, 'illegal-move', 'pit'],
    [{ pit: 0, ply: 1 }, 409, 'illegal-move', 'ply'],
    [{ pit: { $gt: 0 } }, 400, 'invalid-action', 'pit'],
    [{ pit: '0' }, 400, 'invalid-action', 'pit'],
    [{ pit: 0.5 }, 400, 'invalid-action', 'pit'],
    [{ pit: 0, ply: null }, 400, 'invalid-action', 'ply'],
    [{ pit: 0, type: 'resign' }, 400, 'invalid-action', 'type'],
    [null, 400, 'invalid-action', undefined],
    ['{"pit":', 400, 'invalid-action', undefined],
    [undefined, 400, 'invalid-action', undefined],
  ])('the move %j, and changes nothing', async (move, ...expected) => {
    const game = await newGame()
    const { body } = await server.get(game)
    expectProblem(await server.post(`${game}/moves`, move), ...expected)
    expect((await server.get(game)).body).toEqual(body)
  })

  it.each([
    ['player_b', { player_b: undefined }, 'invalid-options'],
    ['player_a', { player_a: ' ' }, 'invalid-options'],
    ['player_a', { player_a: '\u200b' }, 'invalid-options'],
    ['player_b', { player_b: ' \u3164\u200d\u2800' }, 'invalid-options'],
    ['player_b', { player_b: 'x'.repeat(257) }, 'too-large'],
    ['stones_per_pit', { stones_per_pit: 0 }, 'invalid-options'],
    ['variant', { variant: 'chess' }, 'invalid-options'],
    ['rules.grandSlam', { rules: { grandSlam: 'capture' } }, 'invalid-options'],
    ['rules.speed', { rules: { speed: 2 } }, 'invalid-options'],
  ])('a game with a bad %s, by the request’s name for it', async (path, more, code) => {
    const reply = await server.post('/games', { ...PLAYERS, ...more })
    expectProblem(reply, 400, code, path)
    expect(reply.body.message).toContain(path)
  })

  it('a body that is not UTF-8, but not one with a byte order mark', async () => {
    const body = JSON.stringify({ ...PLAYERS, player_a: 'José' })
    expectProblem(await server.post('/games', Buffer.from(body, 'latin1')), 400, 'invalid-options')
    expect((await server.post('/games', Buffer.from(`\ufeff${body}`))).body.players[0].name).toBe('José')
  })

  it.each([
    [null, 'The body must be given as an object.'],
    [{ player_a: 'Ann' }, 'player_b must be given as text.'],
    [{ ...PLAYERS, stones_per_pit: '4' }, 'stones_per_pit must be given as a whole number.'],
    [{ ...PLAYERS, stones_per_pit: 4.5 }, 'stones_per_pit must be given as a whole number.'],
    [{ ...PLAYERS, stones_per_pit: 1e300 }, 'stones_per_pit is out of range.'],
    [{ ...PLAYERS, rules: { emptyCapture: 1 } }, 'rules.emptyCapture must be given as true or false.'],
    [{ ...PLAYERS, rules: { ends: 'no-move' } }, 'rules.ends is an unknown field.'],
  ])('%j in plain words', async (body, message) => {
    expect((await server.post('/games', body)).body.message).toBe(message)
  })

  it('unknown keys in few words, however long or many they are', async () => {
    const many = Object.fromEntries(Array.from({ length: 1500 }, (_, key) => [`k${key}`, 1]))
    for (const more of [{ ['k'.repeat(16_000)]: 1 }, many, { rules: many }, { variant: 'v'.repeat(16_000) }]) {
      const { status, body } = await server.post('/games', { ...PLAYERS, ...more })
      expect([status, JSON.stringify(body).length < 600]).toEqual([400, true])
    }
  })

  it.each([
    ['GET', '/games', 'POST'],
    ['DELETE', '/games/any', 'GET, HEAD, POST'],
    ['PUT', '/games/any/moves', 'POST, GET, HEAD'],
    ['POST', '/health', 'GET, HEAD'],
    ['POST', '/openapi.json', 'GET, HEAD'],
  ])('%s on %s, and names the methods that it takes', async (method, path, allow) => {
    const reply = await server.get(path, { method })
    expectProblem(reply, 405, 'wrong-method')
    expect(reply.headers.get('allow')).toBe(allow)
  })

  it('an unknown game or route', async () => {
    for (const path of [`/games/${'0'.repeat(24)}`, '/games/nope/moves', '/games/%00', '/nope'])
      expectProblem(await server.get(path), 404, 'not-found')
    expectProblem(await server.post(`/games/${'0'.repeat(24)}/moves`, { pit: 0 }), 404, 'not-found')
  })

  it('a body over 16 kB, whether or not it says how long it is', async () => {
    const body = (bytes) => JSON.stringify(PLAYERS).padEnd(bytes)
    const stream = (bytes) =>
      fetch(`${server.url}/games`, { method: 'POST', body: new Blob([body(bytes)]).stream(), duplex: 'half' })
    expect([(await server.post('/games', body(16_384))).status, (await stream(16_384)).status]).toEqual([201, 201])
    expectProblem(await server.post('/games', body(16_385)), 413, 'too-large')
    expect((await stream(16_385)).status).toBe(413)
    expectProblem(await server.post(await newGame(), body(16_385)), 413, 'too-large')
  })

  it.each([
    ['cut short', '{"game":'],
    ['without its board', '{"game":"mancala","version":1}'],
    ['with a byte that is not UTF-8', JSON.stringify(createGame({ players: ['A\xffn', 'Bo'] }))],
  ])('to play on from a stored state %s', async (_, json) => {
    const game = await newGame()
    await database.tamper(game.slice(-24), Buffer.from(json, 'latin1'))
    expectProblem(await server.get(game), 500, 'invalid-state')
    expectProblem(await server.post(`${game}/moves`, { pit: 0 }), 500, 'invalid-state')
    await expect.poll(server.errors).toContain('The stored game is damaged.')
    expect((await server.get(await newGame())).status).toBe(200)
  })
})

it('answers 503 while the database is down, and goes on when it is back', async () => {
  const game = await newGame()
  const bringBack = await database.takeDown()
  const refused = await server.post(`${game}/moves`, { pit: 1, ply: 0 })
  const health = await server.get('/health')
  await bringBack()
  for (const reply of [refused, health]) expectProblem(reply, 503, 'unavailable')
  await expect.poll(async () => (await server.get('/health')).body, { timeout: 30_000 }).toEqual({ status: 'ok' })
  expect((await server.post(`${game}/moves`, { pit: 1, ply: 0 })).status).toBe(200)
})

it('describes its routes in OpenAPI, from the schemas that check them', async () => {
  const { openapi, paths, components } = (await server.get('/openapi.json')).body
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method} ${path}`),
  )
  expect(openapi).toBe('3.1.0')
  expect(operations).toEqual([
    'post /games',
    'get /games/{id}',
    'post /games/{id}',
    'get /games/{id}/moves',
    'post /games/{id}/moves',
    'get /health',
  ])
  expect(components.schemas.NewMove).toMatchObject({
    required: ['pit'],
    additionalProperties: false,
    properties: { pit: { type: 'integer' } },
  })
})

it("passes on the reason and the params of the engine's refusals, and gives its own the same", async () => {
  const moves = `${await newGame()}/moves`
  const causeOf = async (path, body) => {
    const { reason, params } = (await server.post(path, body)).body
    return [reason, params]
  }
  await server.post(moves, { pit: 0 })
  expect(await causeOf(moves, { pit: 0 })).toEqual(['empty-pit', { pit: 0, label: 'A' }])
  expect(await causeOf('/games', { ...PLAYERS, stones_per_pit: 0 })).toEqual([
    'out-of-range',
    expect.objectContaining({ min: 1, got: 0 }),
  ])
  expect(await causeOf('/games', { ...PLAYERS, player_b: '\u200b' })).toEqual(['blank-name', {}])
  expect(await causeOf(moves, { pit: '0' })).toEqual(['wrong-field-type', { expected: 'integer' }])
  expect(await causeOf(moves, { pit: 1, x: 1 })).toEqual(['unknown-field', {}])
  expect(await causeOf(moves, '{')).toEqual(['not-json', {}])
  const { Problem } = (await server.get('/openapi.json')).body.components.schemas
  expect(Object.keys(Problem.properties)).toEqual(expect.arrayContaining(['reason', 'params']))
})
