import * as fc from 'fast-check'
import type { Tagged } from '../contract/engine'
import type { Refusal } from '../contract/errors'
import { sameJson } from '../contract/json'
import { replay } from '../record/record'
import { loadStore } from '../store/store'
import { attempt, deepFreeze, expectPlainJson, expectSame, expectThat, viaJson } from './expect'
import { expectSound, play, recordOf, scripts, stateIn } from './games'
import { type Clause, clause, type LawSubject } from './subject'

function objectsIn(value: unknown): unknown[] {
  return typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(objectsIn)] : []
}

const withoutCause = ({ reason, params, ...rest }: Refusal): Refusal => rest

/** What must hold of games that are played by the rules. */
export function lawsOfPlay<State, Action extends Tagged, Options>(
  subject: LawSubject<State, Action, Options>,
): Clause[] {
  const { engine } = subject
  const games = scripts(subject)
  return [
    clause(
      'keeps states, views and events plain JSON, and restores every state that play reaches',
      30,
      fc.property(games, (game) => {
        const { turns, states } = play(engine, game)
        for (const state of states) expectSound(engine, state)
        for (const { result } of turns) expectPlainJson(result, 'the result of a step')
      }),
    ),
    clause(
      'begins and plays the same every time, and from a restored state',
      10,
      fc.property(games, (game) => {
        const { start, turns } = play(engine, game)
        expectSame(engine.createGame(viaJson(game.options)), start, 'the same options to begin the same game')
        for (const { before, action, result } of turns) {
          const again = engine.step(engine.restore(viaJson(before)), viaJson(action))
          expectSame(again, result, 'the same action to have the same result')
        }
      }),
    ),
    clause(
      'restores a state that shares nothing with its data',
      15,
      fc.property(games, fc.nat(), (game, index) => {
        const data = viaJson(stateIn(engine, game, index))
        const theirs = new Set(objectsIn(data))
        expectThat(!objectsIn(engine.restore(data)).some((part) => theirs.has(part)), 'restore to copy its data')
      }),
    ),
    clause(
      'has moves and no outcome until gameOver, which comes last',
      30,
      fc.property(games, (game) => {
        const { turns, states, start, end } = play(engine, game)
        for (const state of states) {
          expectThat((engine.legalActions(state).length === 0) === (state === end), 'legal actions until the end, only')
          expectThat((engine.outcome(state) !== null) === (state === end), 'an outcome at the end, and null before')
        }
        if (turns.length === 0) return
        const events = turns.flatMap(({ result }) => result.events)
        const last = turns.at(-1)!.result.events.at(-1)
        expectThat(last !== undefined && events.find(({ type }) => type === 'gameOver') === last, 'one gameOver, last')
        expectSame(Object(last).outcome, engine.outcome(end), 'gameOver to carry the outcome')
        const late = engine.step(end, engine.legalActions(start)[0]!)
        expectSame(late.ok || late.error.code, 'game-over', 'a move after the end to be refused')
      }),
    ),
    clause(
      'accepts every legal action',
      30,
      fc.property(games, fc.nat(), (game, index) => {
        const state = stateIn(engine, game, index)
        for (const action of engine.legalActions(state)) {
          expectPlainJson(action, 'a legal action')
          const result = engine.step(state, action)
          expectSame(result.ok || result.error, true, `${JSON.stringify(action)}, a legal action, to be accepted`)
        }
      }),
    ),
    clause(
      'replays a record to the state of live play',
      20,
      fc.property(games, (game) => {
        const saved = deepFreeze(recordOf(engine, game))
        expectSame(replay(engine, saved, { options: game.options }), play(engine, game).end, 'a replay to agree')
        expectSame(loadStore(engine, saved).save(), saved, 'a record to load whole')
      }),
    ),
  ]
}

/** What must hold of the parts that a game may leave out. */
export function lawsOfExtras<State, Action extends Tagged, Options>(
  subject: LawSubject<State, Action, Options>,
): Clause[] {
  const { engine, verbs, options } = subject
  const { readOptions } = engine
  const games = scripts(subject)
  return [
    verbs &&
      clause(
        "gives each move's function the result or the refusal of its action",
        20,
        fc.property(games, (game) => {
          const { turns, states } = play(engine, game)
          states.forEach((state, index) => {
            const other = game.extras[index % game.extras.length]
            for (const action of [(turns[index] ?? turns[0])?.action, other]) {
              const verb = action && verbs[action.type]
              if (!verb) continue
              const result = engine.step(state, action)
              const got = attempt(() => verb(state, action as never))
              const what = `${action.type} to do what step does`
              if (result.ok || 'value' in got) expectSame(got, result.ok ? { value: result.state } : result, what)
              // A `step` that is written by hand need not pass on the reason and params of the kit's readers.
              else expectSame(result.error.reason ? got.error : withoutCause(got.error), result.error, what)
            }
          })
        }),
      ),
    readOptions &&
      clause(
        'spells out the same options for the same game',
        100,
        fc.property(options, options, (one, other) => {
          const first = engine.createGame(one)
          const spelt = readOptions(one)
          // The options that it spells out are the likeliest other words for the same game.
          for (const words of [other, spelt as Options]) {
            const second = attempt(() => engine.createGame(words))
            if (!('value' in second) || !sameJson(first, second.value)) continue
            expectSame(readOptions(words), spelt, 'readOptions to agree where the games are the same')
          }
        }),
      ),
  ].filter((law) => law !== undefined)
}
