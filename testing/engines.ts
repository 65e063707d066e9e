import { deepStrictEqual, equal, notEqual } from 'node:assert/strict'
import type { AnyGame, Tagged } from '@parlor/core'
import { type LawSubject, laws } from '@parlor/core/laws'
import fc from 'fast-check'
import { createDraft, current, isDraft } from 'immer'
import { describe, it } from 'vitest'
import { play, scripts } from '../packages/core/src/laws/games'
import { suitsAnyHost } from './hosting'
import { check, EFFORT, parameters } from './property'

function withoutDrafts(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value, (_, child) => (isDraft(child) ? current(child) : child)))
}

/** Registers the public laws as tests, and what Parlor's own games promise beyond them. */
export function obeysTheLaws<State, Action extends Tagged, Options>({
  game: host,
  ...subject
}: LawSubject<State, Action, Options> & { readonly game: AnyGame }): void {
  const { engine, verbs = {} } = subject
  const games = scripts(subject)

  describe(`${engine.game} obeys the laws of every engine`, () => {
    for (const { name, run } of laws({ ...subject, effort: EFFORT, parameters: parameters() })) it(name, run)
    suitsAnyHost(host, games)

    it('leads a state with its header, and has a status, the outcome and a text to show', () => {
      const property = fc.property(games, (game) => {
        const { states, start, end } = play(engine, game)
        for (const state of states) {
          const { status, outcome } = Object(engine.view(state))
          deepStrictEqual(Object.keys(state as object).slice(0, 2), ['game', 'version'])
          deepStrictEqual([typeof status, outcome], ['string', engine.outcome(state)])
        }
        for (const state of [start, end]) notEqual(host.toText(state), '')
      })
      check(property, 30)
    })

    it('plays the same from an Immer draft, and by a verb that is given no type', () => {
      const property = fc.property(games, (game) => {
        for (const { before, action, result } of play(engine, game).turns) {
          const { type, ...input } = action
          deepStrictEqual(withoutDrafts(engine.step(createDraft(before as object) as State, action)), result)
          deepStrictEqual(verbs[type]!(before, input as never), result.state)
        }
      })
      check(property, 10)
    })

    it('calls an action with a null field malformed, even after the end', () => {
      const property = fc.property(games, (game) => {
        const { start, end } = play(engine, game)
        const nulls = game.extras.flatMap((action) => Object.keys(action).map((key) => ({ ...action, [key]: null })))
        for (const result of [start, end].flatMap((state) => nulls.map((action) => engine.step(state, action)))) {
          equal(result.ok || result.error.code, 'invalid-action')
        }
      })
      check(property, 15)
    })
  })
}
