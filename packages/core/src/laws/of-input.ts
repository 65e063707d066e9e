import * as fc from 'fast-check'
import type { Tagged } from '../contract/engine'
import type { ErrorCode } from '../contract/errors'
import { replay } from '../record/record'
import { anything, type Damage, damage, damaged } from './damage'
import { attempt, expectCode, expectPlainJson, expectSame, expectThat } from './expect'
import { expectSound, play, playout, recordOf, scripts, stateIn } from './games'
import { type Clause, clause, type LawSubject } from './subject'

const unreadable: unknown = /* @__PURE__ */ Object.defineProperty({}, 'type', {
  enumerable: true,
  get: () => expectThat(false, 'step to catch what a getter throws'),
})

/** What must hold whatever a game is given. */
export function lawsOfInput<State, Action extends Tagged, Options>(
  subject: LawSubject<State, Action, Options>,
): Clause[] {
  const { engine } = subject
  const games = scripts(subject)
  const harms = (minLength: number): fc.Arbitrary<Damage[]> => fc.array(damage, { minLength })

  /** The state that `make` gives, which must be sound, unless it is refused with one of `codes`. */
  function soundOrRefused(make: () => State, ...codes: ErrorCode[]): State | undefined {
    const result = attempt(make)
    if ('error' in result) return void expectCode(result.error, codes)
    expectSound(engine, result.value)
    return result.value
  }

  function expectRefusal(state: unknown, action: unknown, code: ErrorCode, what: string): void {
    const result = engine.step(state as State, action as Action)
    expectSame(result.ok || result.error.code, code, `step to refuse ${what}`)
  }

  return [
    clause(
      'meets any action with a coded refusal or a sound state',
      50,
      fc.property(games, fc.nat(), harms(8), anything, (game, index, changes, junk) => {
        const state = stateIn(engine, game, index)
        const models = [engine.legalActions(state)[0], game.extras[0]].filter((model) => model !== undefined)
        for (const action of [junk, ...models.flatMap((model) => changes.map((harm) => damaged(model, harm)))]) {
          const result = engine.step(state, action as Action)
          if (result.ok) expectSound(engine, result.state)
          else expectCode(result.error, ['invalid-action', 'game-over', 'illegal-move', 'too-large'])
          expectPlainJson(result, 'the result of a step')
          const player = engine.playerOf?.(state, action)
          expectThat(
            !engine.playerOf || player === null || Number.isInteger(player),
            'playerOf to give a player or null',
          )
        }
      }),
    ),
    clause(
      'calls an action malformed for an unknown key or type, or a getter that throws, even after the end',
      15,
      fc.property(games, (game) => {
        const { start, end } = play(engine, game)
        const models = [...engine.legalActions(start).slice(0, 1), ...game.extras]
        const wrong = models.flatMap((model) => [
          { ...model, unknownKey: 1 },
          { ...model, type: null },
        ])
        for (const state of [start, end]) {
          for (const action of [undefined, null, unreadable, ...wrong]) {
            expectRefusal(state, action, 'invalid-action', 'a malformed action')
            expectSame(engine.playerOf?.(state, action) ?? null, null, "a malformed action to be no one's")
          }
        }
      }),
    ),
    clause(
      "refuses a step from nothing, or from another game's state",
      10,
      fc.property(subject.options, (options) => {
        const start = engine.createGame(options)
        for (const wrong of [undefined, null, {}, { ...start, game: `not ${engine.game}` }]) {
          expectRefusal(wrong, engine.legalActions(start)[0], 'invalid-state', 'what is not its state')
        }
      }),
    ),
    clause(
      'meets any options with a coded refusal or a sound state',
      200,
      fc.property(subject.options, damage, anything, (options, harm, junk) => {
        for (const input of [junk, damaged(options, harm)]) {
          soundOrRefused(() => engine.createGame(input as Options), 'invalid-options', 'too-large')
        }
      }),
    ),
    clause(
      'refuses a damaged state, or plays it to a clean end',
      50,
      fc.property(games, fc.nat(), harms(10), anything, (game, index, changes, junk) => {
        const whole = stateIn(engine, game, index)
        for (const data of [junk, ...changes.map((harm) => damaged(whole, harm))]) {
          const state = soundOrRefused(() => engine.restore(data), 'invalid-state')
          if (state === undefined) continue
          const end = playout(engine, state, game.seed).at(-1)?.result.state ?? state
          expectSound(engine, end)
          expectPlainJson(engine.outcome(end), 'an outcome')
        }
      }),
    ),
    clause(
      'meets any record with a coded refusal or a sound state',
      20,
      fc.property(games, harms(5), anything, (game, changes, junk) => {
        const whole = recordOf(engine, game)
        for (const data of [junk, ...changes.map((harm) => damaged(whole, harm))]) {
          soundOrRefused(() => replay(engine, data), 'invalid-record', 'too-large')
        }
      }),
    ),
  ]
}
