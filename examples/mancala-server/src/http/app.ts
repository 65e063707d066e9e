import { OpenAPIHono } from '@hono/zod-openapi'
import { HTTPException } from 'hono/http-exception'
import { Fault } from '../games/fault'
import type { Games } from '../games/games'
import { expectJson, malformed, misshapen, receiveBody } from './body'
import { problem, problemFor } from './problem'
import * as routes from './routes'
import { toGameReply, toMoveReply, toMovesReply, toOptions } from './wire'

/** Answers 405 on each path that has routes, for the methods that it has none for. */
function refuseOtherMethods(app: OpenAPIHono): void {
  const routed = app.routes.filter(({ method }) => method !== 'ALL')
  for (const path of new Set(routed.map((route) => route.path))) {
    const methods = routed.flatMap((route) => (route.path === path ? route.method : []))
    const allow = [...new Set(methods)].flatMap((method) => (method === 'GET' ? ['GET', 'HEAD'] : method)).join(', ')
    app.all(path, () => {
      const reply = problem(405, { code: 'wrong-method', message: `This route takes ${allow}.` })
      reply.headers.set('allow', allow)
      return reply
    })
  }
}

/** The HTTP adapter. `report` hears of each fault that is the server's own. */
export function createApp(games: Games, report: (error: unknown) => void): OpenAPIHono {
  const app = new OpenAPIHono({
    defaultHook: (result, c) => (result.success ? undefined : misshapen(c, result.error.issues[0]!)),
  })

  app.use(receiveBody)
  for (const route of [routes.startGame, routes.makeMove]) app.post(route.getRoutingPath(), expectJson)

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

  refuseOtherMethods(app)
  app.notFound(() =>
    problem(404, { code: 'not-found', message: 'There is no such route. They are listed at /openapi.json.' }),
  )
  app.onError((error, c) => {
    if (error instanceof HTTPException && error.status === 400)
      return malformed(c, { message: 'The body must be JSON.', reason: 'not-json' })
    const reply =
      error instanceof Fault
        ? problemFor(error)
        : problem(500, { code: 'internal', message: 'The server has a fault.' })
    if (reply.status >= 500) report(error)
    return reply
  })
  return app
}
