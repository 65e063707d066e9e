import { createRoute, type z } from '@hono/zod-openapi'
import { GameId, GameReply, HealthReply, MoveReply, MovesReply, NewGame, NewMove, Problem } from './schemas'

const FAULTS = {
  400: 'The request is malformed.',
  404: 'There is no such game.',
  409: 'The game is over, the ply is stale, or another move was made first.',
  413: 'The body is over 16 kB.',
  422: 'The move is against the rules.',
  500: 'The stored game is damaged.',
  503: 'The database is down, or cannot be written to.',
} as const

interface Body<Type extends string, Schema> {
  readonly description: string
  readonly content: Record<Type, { schema: Schema }>
}

function json<Schema extends z.ZodType>(schema: Schema, description: string): Body<'application/json', Schema> {
  return { description, content: { 'application/json': { schema } } }
}

function header(
  name: string,
  description: string,
): { headers: Record<string, { description: string; required: true; schema: { type: 'string' } }> } {
  return { headers: { [name]: { description, required: true, schema: { type: 'string' } } } }
}

function faults<Status extends keyof typeof FAULTS>(
  ...statuses: Status[]
): Record<Status, Body<'application/problem+json', typeof Problem>> {
  const content = { 'application/problem+json': { schema: Problem } }
  const headersOf = (status: number): object => (status === 503 ? header('Retry-After', 'Seconds to wait.') : {})
  return Object.fromEntries(
    statuses.map((status) => [status, { description: FAULTS[status], content, ...headersOf(status) }]),
  ) as never
}

export const startGame = createRoute({
  method: 'post',
  path: '/games',
  operationId: 'startGame',
  summary: 'Start a game',
  request: { body: { ...json(NewGame, 'The players, and any house rules.'), required: true } },
  responses: {
    201: { ...json(GameReply, 'The new game.'), ...header('Location', 'The path of the game.') },
    ...faults(400, 413, 503),
  },
})

export const showGame = createRoute({
  method: 'get',
  path: '/games/{id}',
  operationId: 'showGame',
  summary: 'Fetch a game',
  request: { params: GameId },
  responses: { 200: json(GameReply, 'The game.'), ...faults(404, 500, 503) },
})

export const showGameByPost = createRoute({
  ...showGame,
  method: 'post',
  operationId: 'showGameByPost',
  summary: 'Fetch a game, for clients that use POST',
  responses: { ...showGame.responses, ...faults(413) },
})

export const listMoves = createRoute({
  method: 'get',
  path: '/games/{id}/moves',
  operationId: 'listMoves',
  summary: 'List the legal moves',
  request: { params: GameId },
  responses: {
    200: json(MovesReply, 'The moves, of which there are none once the game is over.'),
    ...faults(404, 500, 503),
  },
})

export const makeMove = createRoute({
  method: 'post',
  path: '/games/{id}/moves',
  operationId: 'makeMove',
  summary: 'Make a move',
  request: { params: GameId, body: { ...json(NewMove, 'The pit to sow.'), required: true } },
  responses: { 200: json(MoveReply, 'The move is stored.'), ...faults(400, 404, 409, 413, 422, 500, 503) },
})

export const checkHealth = createRoute({
  method: 'get',
  path: '/health',
  operationId: 'checkHealth',
  summary: 'Check that the database takes a write',
  responses: { 200: json(HealthReply, 'It does.'), ...faults(503) },
})
