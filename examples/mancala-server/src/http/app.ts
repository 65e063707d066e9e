import { OpenAPIHono, type z } from '@hono/zod-openapi'
import type { Context } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { HTTPException } from 'hono/http-exception'
import { Fault } from '../games/fault'
import type { Games } from '../games/games'
import { problem, problemFor } from './problem'
import * as routes from './routes'
import { toGameReply, toMoveReply, toMovesReply, toOptions } from './wire'

const MAX_BODY_BYTES = 16_384

function malformed(c: Context, message: string, path?: string): Response {
  return problem(400, c.req.path === routes.startGame.path ? 'invalid-options' : 'invalid-action', message, path)
}

function misshapen(c: Context, issue: z.core.$ZodIssue): Response {
  const path = [...issue.path, ...(issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])].join('.')
  return malformed(c, `${path || 'The body'}: ${issue.message}.`, path || undefined)
}

/** The HTTP adapter. `report` hears of each fault that is the server's own. */
export function createApp(games: Games, report: (error: unknown) => void): OpenAPIHono {
  const app = new OpenAPIHono({
    defaultHook: (result, c) => (result.success ? undefined : misshapen(c, result.error.issues[0]!)),
  })

  const tooLarge = (): Response => problem(413, 'too-large', `The limit is ${MAX_BODY_BYTES} bytes in a body.`)
  app.post('*', bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }), (c, next) => {
    // JSON is the only format, so a body that is labelled otherwise, as by `curl -d`, is read as JSON too.
    c.req.raw.headers.set('content-type', 'application/json')
    return next()
  })

  app.openapi(routes.startGame, async (c) => {
    const game = await games.start(toOptions(c.req.valid('json')))
    return c.json(toGameReply(game), 201, { location: `/games/${game.id}` })
  })
  for (const route of [routes.showGame, routes.showGameByPost]) {
    app.openapi(route, async (c) => c.json(toGameReply(await games.show(c.req.valid('param').id)), 200))
  }
  app.openapi(routes.listMoves, async (c) => c.json(toMovesReply(await games.show(c.req.valid('param').id)), 200))
  app.openapi(routes.makeMove, async (c) => {
    const { game, playAgain } = await games.move(c.req.valid('param').id, c.req.valid('json'))
    return c.json(toMoveReply(game, playAgain), 200)
  })
  app.openapi(routes.checkHealth, async (c) => {
    await games.checkHealth()
    return c.json({ status: 'ok' as const }, 200)
  })
  app.doc31('/openapi.json', { openapi: '3.1.0', info: { title: 'Mancala', version: '1' } })

  app.notFound(() => problem(404, 'not-found', 'There is no such route. They are listed at /openapi.json.'))
  app.onError((error, c) => {
    if (error instanceof HTTPException && error.status === 400) return malformed(c, 'The body must be JSON.')
    const reply = error instanceof Fault ? problemFor(error) : problem(500, 'internal', 'The server has a fault.')
    if (reply.status >= 500) report(error)
    return reply
  })
  return app
}
