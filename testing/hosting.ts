import { deepStrictEqual, doesNotMatch, equal, fail, match } from 'node:assert/strict'
import type { AnyGame, Refusal, Tagged } from '@parlor/core'
import fc from 'fast-check'
import { it } from 'vitest'
import { damage, damaged } from '../packages/core/src/laws/damage'
import { attempt, viaJson } from '../packages/core/src/laws/expect'
import { play, type Script, stateIn } from '../packages/core/src/laws/games'
import { check } from './property'
import { refusal } from './values'

/** Registers what a host of any game may count on from one of Parlor's: its text, and refusals that can be translated. */
export function suitsAnyHost(game: AnyGame, games: fc.Arbitrary<Script<Tagged, unknown>>): void {
  const { engine } = game

  it('reads back each legal action as it writes it, in either case', () => {
    const property = fc.property(games, fc.nat(), (script, index) => {
      const state = stateIn(engine, script, index)
      for (const action of engine.legalActions(state)) {
        const typed = game.formatAction(state, action)
        const player = engine.playerOf(state, action) ?? undefined
        for (const read of [
          game.parseActions(state, ` ${typed.toLowerCase()}\n`),
          game.parseActions(state, typed.toUpperCase(), { player }),
        ]) {
          deepStrictEqual(
            read.map((one) => engine.step(state, one)),
            [engine.step(state, action)],
            typed,
          )
        }
      }
    })
    check(property, 30)
  })

  it('reads any text as legal actions, or refuses it with a code', () => {
    const word = fc.constantFrom(...'0123456789abxf/-(), \n', 'resign', 'flag ', 'wait ', '10')
    const property = fc.property(
      games,
      fc.nat(),
      fc.array(fc.string({ unit: word, maxLength: 5 }), { minLength: 20 }),
      (script, index, texts) => {
        const state = stateIn(engine, script, index)
        for (const text of texts) {
          const read = attempt(() => game.parseActions(state, text))
          if ('error' in read) match(read.error.code, /invalid-notation|illegal-move|game-over/)
          else read.value.reduce((now, action) => Object(engine.step(now, action)).state ?? fail(text), state)
        }
      },
    )
    check(property, 20)
  })

  it('tells each event in one sentence, and draws a view as it draws the state', () => {
    const property = fc.property(games, (script) => {
      for (const { result } of play(engine, script).turns) {
        const view = viaJson(engine.view(result.state))
        equal(game.toText(view), game.toText(result.state))
        for (const event of result.events) {
          const sentence = game.describeEvent(event, view)
          match(sentence, /^\S.*\.$/)
          doesNotMatch(sentence, /undefined|NaN|null|\[object| {2}/)
        }
      }
    })
    check(property, 15)
  })

  it('refuses what is not its state, in every function of a host', () => {
    const { players, toMove, rewards, playerOf } = engine
    for (const wrong of [undefined, {}, { game: 'chess', version: 1 }]) {
      for (const use of [players, toMove, rewards, playerOf, game.toText, game.parseActions, game.formatAction]) {
        equal(refusal(() => use(wrong, '1' as never)).code, 'invalid-state')
      }
    }
  })

  it('gives each refusal of options or of an action a reason, path and params that decide its message', () => {
    const messages = new Map<string, string>()
    function note({ reason = '', path, params, message }: Refusal): void {
      match(reason, /^[a-z]+(-[a-z]+)*$/, message)
      deepStrictEqual(params, viaJson(params ?? {}))
      const key = JSON.stringify([reason, path, params])
      equal(messages.get(key) ?? message, message)
      messages.set(key, message)
    }
    const property = fc.property(games, fc.nat(), fc.array(damage, { minLength: 10 }), (script, index, harms) => {
      const state = stateIn(engine, script, index)
      const actions = [...engine.legalActions(state).slice(0, 1), ...script.extras]
      for (const harm of harms) {
        const created = attempt(() => engine.createGame(damaged(script.options, harm)))
        if ('error' in created) note(created.error)
        for (const result of actions
          .flatMap((action) => [action, damaged(action, harm)])
          .map((action) => engine.step(state, action))) {
          if (!result.ok) note(result.error)
        }
      }
    })
    check(property, 40)
  })
}
