import { deepStrictEqual, equal, fail, notEqual, ok } from 'node:assert/strict'
import {
  type Accepted,
  createRng,
  createStore,
  draw,
  type Engine,
  loadStore,
  RuleError,
  replay,
  type Tagged,
} from '@parlor/core'
import fc from 'fast-check'
import { createDraft, current, isDraft } from 'immer'
import { describe, it } from 'vitest'
import { anything, damage, damaged } from './damage'
import { check } from './property'
import { deepFreeze, refusal, viaJson } from './values'

type Rules<State, Action extends Tagged, Options> = Engine<State, Action, Tagged, Options, unknown, unknown>

/** What the laws need to know of a game. */
export interface Subject<State, Action extends Tagged, Options> {
  readonly engine: Rules<State, Action, Options>
  /** Valid options, for games that random play ends quickly. */
  readonly options: fc.Arbitrary<Options>
  /** The verb of each action type. It is called with the action less its `type`. */
  readonly verbs: Readonly<Record<string, (state: State, input: never) => State>>
  /** Well-formed actions that `legalActions` does not list, legal or not, to mix into play. */
  readonly otherActions: fc.Arbitrary<Action>
  readonly toText: (state: State) => string
}

/** One accepted action in a game. */
export interface Move<State, Action> {
  readonly before: State
  readonly action: Action
  readonly result: Accepted<State, Tagged>
}

const MAX_MOVES = 20_000

/** Plays random legal moves to the end on frozen input, trying the next of `extras` before about every third. */
export function playout<State, Action extends Tagged, Options>(
  engine: Rules<State, Action, Options>,
  start: State,
  seed: number,
  extras: readonly Action[] = [],
): Move<State, Action>[] {
  const moves: Move<State, Action>[] = []
  const waiting = [...extras]
  draw(createRng(seed), (r) => {
    for (let state = deepFreeze(start); !engine.isOver(state); ) {
      ok(moves.length < MAX_MOVES, 'random play ends')
      const extra = r.int(0, 2) === 0 ? waiting.pop() : undefined
      const action = deepFreeze(extra ?? r.pick(engine.legalActions(state)))
      const result = engine.step(state, action)
      if (!result.ok) {
        if (!extra) fail(`${JSON.stringify(action)} is listed as legal, but: ${result.error.message}`)
        continue
      }
      moves.push({ before: state, action, result })
      state = deepFreeze(result.state)
    }
  })
  return moves
}

/** What `run` returns, or `undefined` if it is refused with one of `codes`. Anything else that it throws goes on. */
function unlessRefused<T>(codes: readonly string[], run: () => T): T | undefined {
  try {
    return run()
  } catch (error) {
    if (error instanceof RuleError && codes.includes(error.code)) return undefined
    throw error
  }
}

function isPlainJson(value: unknown): void {
  deepStrictEqual(viaJson(value), value)
}

function withoutDrafts(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value, (_, child) => (isDraft(child) ? current(child) : child)))
}

/** Registers the tests that every engine must pass. */
export function obeysTheLaws<State, Action extends Tagged, Options>(subject: Subject<State, Action, Options>): void {
  const { engine, verbs, toText } = subject
  const games = fc
    .tuple(subject.options, fc.nat(), fc.array(subject.otherActions, { maxLength: 12, size: 'max' }))
    .map(([options, seed, extras]) => ({ options: deepFreeze(options), seed, extras }))
  type Game = typeof games extends fc.Arbitrary<infer Value> ? Value : never

  function play({ options, seed, extras }: Game): { moves: Move<State, Action>[]; states: State[]; end: State } {
    const start = engine.createGame(options)
    const moves = playout(engine, start, seed, extras)
    const states = [start, ...moves.map(({ result }) => result.state)]
    return { moves, states, end: states.at(-1)! }
  }

  function stateIn(game: Game, index: number): State {
    const { states } = play(game)
    return states[index % states.length]!
  }

  function isSound(state: State): void {
    isPlainJson(state)
    isPlainJson(engine.view(state))
    deepStrictEqual(engine.restore(viaJson(state)), state)
  }

  function record(game: Game): unknown {
    const store = createStore(engine as Rules<State, Action, unknown>, game.options)
    for (const { action } of play(game).moves) store.dispatch(action)
    return viaJson(store.save())
  }

  describe(`${engine.game} obeys the laws of every engine`, () => {
    it('keeps states, views and events plain JSON, and restores every state that play reaches', () => {
      check(
        fc.property(games, (game) => {
          const { moves, states } = play(game)
          for (const state of states) {
            deepStrictEqual(Object.entries(state as object).slice(0, 2), [
              ['game', engine.game],
              ['version', engine.version],
            ])
            isSound(state)
          }
          for (const { result } of moves) isPlainJson(result)
        }),
        30,
      )
    })

    it('plays on the same from a restored state and from an Immer draft', () => {
      check(
        fc.property(games, (game) => {
          for (const { before, action, result } of play(game).moves) {
            deepStrictEqual(engine.step(engine.restore(viaJson(before)), viaJson(action)), result)
            deepStrictEqual(withoutDrafts(engine.step(createDraft(before as object) as State, action)), result)
          }
        }),
        10,
      )
    })

    it('restores a state that shares nothing with its data', () => {
      const objectsIn = (value: unknown): unknown[] =>
        typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(objectsIn)] : []
      check(
        fc.property(games, fc.nat(), (game, index) => {
          const data = viaJson(stateIn(game, index))
          const theirs = new Set(objectsIn(data))
          ok(!objectsIn(engine.restore(data)).some((part) => theirs.has(part)))
        }),
        15,
      )
    })

    it('has moves and no outcome until gameOver, which comes last', () => {
      check(
        fc.property(games, (game) => {
          const { moves, states, end } = play(game)
          for (const state of states) {
            equal(engine.legalActions(state).length === 0, state === end)
            equal(engine.outcome(state) !== null, state === end)
            equal(typeof (engine.view(state) as { status: unknown }).status, 'string')
          }
          notEqual(toText(states[0]!), '')
          notEqual(toText(end), '')
          const events = moves.flatMap(({ result }) => result.events)
          if (moves.length === 0) return
          equal(
            events.findIndex(({ type }) => type === 'gameOver'),
            events.length - 1,
          )
          deepStrictEqual((events.at(-1) as { outcome?: unknown }).outcome, engine.outcome(end))
          const late = engine.step(end, engine.legalActions(states[0]!)[0]!)
          equal(late.ok || late.error.code, 'game-over')
        }),
        30,
      )
    })

    it('accepts every legal action', () => {
      check(
        fc.property(games, fc.nat(), (game, index) => {
          const state = stateIn(game, index)
          for (const action of engine.legalActions(state)) ok(engine.step(state, action).ok)
        }),
        30,
      )
    })

    it('gives a verb the result or the refusal of its action', () => {
      check(
        fc.property(games, subject.otherActions, (game, other) => {
          const { moves, end } = play(game)
          const tries = moves.flatMap(({ before, action }) => [[before, action] as const, [before, other] as const])
          for (const [state, action] of [...tries, [end, other] as const]) {
            const { type, ...input } = action
            const verb = (): State => verbs[type]!(state, input as never)
            const result = engine.step(state, action)
            if (result.ok) deepStrictEqual(verb(), result.state)
            else deepStrictEqual(refusal(verb), result.error)
          }
        }),
        20,
      )
    })

    it('replays a record to the state of live play', () => {
      check(
        fc.property(games, (game) => {
          const { end } = play(game)
          const saved = deepFreeze(record(game))
          deepStrictEqual(replay(engine, saved, { options: game.options }), end)
          deepStrictEqual(loadStore(engine, saved).save(), saved)
        }),
        20,
      )
    })

    it('answers any action with a coded refusal or a sound state', () => {
      check(
        fc.property(
          games,
          fc.nat(),
          subject.otherActions,
          fc.array(damage, { minLength: 8 }),
          anything,
          (game, index, other, harms, junk) => {
            const state = stateIn(game, index)
            const [legal = other] = engine.legalActions(state)
            for (const action of [junk, ...harms.flatMap((harm) => [damaged(legal, harm), damaged(other, harm)])]) {
              const result = engine.step(state, action as Action)
              if (result.ok) isSound(result.state)
              else ok(['invalid-action', 'game-over', 'illegal-move', 'too-large'].includes(result.error.code))
              isPlainJson(result)
            }
          },
        ),
        50,
      )
    })

    it('calls an action malformed for an unknown key, a null or a getter that throws, even after the end', () => {
      check(
        fc.property(games, subject.otherActions, (game, action) => {
          const { states, end } = play(game)
          const nulls = Object.keys(action).map((key) => ({ ...action, [key]: null }))
          const trap = Object.defineProperty({}, 'type', { enumerable: true, get: () => fail('read') })
          for (const state of [states[0]!, end]) {
            for (const bad of [{ ...action, extra: 1 }, trap, ...nulls]) {
              const result = engine.step(state, bad as Action)
              equal(result.ok || result.error.code, 'invalid-action')
            }
          }
        }),
        15,
      )
    })

    it('answers any options with a coded refusal or a sound state', () => {
      check(
        fc.property(subject.options, damage, anything, (options, harm, junk) => {
          for (const input of [junk, damaged(options, harm)]) {
            const state = unlessRefused(['invalid-options', 'too-large'], () => engine.createGame(input as Options))
            if (state) isSound(state)
          }
        }),
        200,
      )
    })

    it('refuses a damaged state, or plays it to a clean end', () => {
      check(
        fc.property(games, fc.nat(), fc.array(damage, { minLength: 10 }), anything, (game, index, harms, junk) => {
          const whole = stateIn(game, index)
          for (const data of [junk, ...harms.map((harm) => damaged(whole, harm))]) {
            const state = unlessRefused(['invalid-state'], () => engine.restore(data))
            if (!state) continue
            isSound(state)
            const end = playout(engine, state, game.seed).at(-1)?.result.state ?? state
            isSound(end)
            isPlainJson(engine.outcome(end))
            notEqual(toText(end), '')
          }
        }),
        50,
      )
    })

    it('answers any record with a coded refusal or a sound state', () => {
      check(
        fc.property(games, fc.array(damage, { minLength: 5 }), anything, (game, harms, junk) => {
          const whole = record(game)
          for (const data of [junk, ...harms.map((harm) => damaged(whole, harm))]) {
            const state = unlessRefused(['invalid-record', 'too-large'], () => replay(engine, data))
            if (state) isSound(state)
          }
        }),
        20,
      )
    })
  })
}
