import * as fc from 'fast-check'
import type { Accepted, Playable, Tagged } from '../contract/engine'
import { copyJson } from '../contract/json'
import { draw } from '../random/draw'
import { createRng } from '../random/rng'
import { createStore } from '../store/store'
import { deepFreeze, expectPlainJson, expectSame, expectThat, viaJson } from './expect'
import type { LawSubject } from './subject'

/** One accepted action in a game. */
export interface Turn<State, Action> {
  readonly before: State
  readonly action: Action
  readonly result: Accepted<State, Tagged>
}

/** All that decides a random game. */
export interface Script<Action, Options> {
  readonly options: Options
  readonly seed: number
  readonly extras: readonly Action[]
}

/** A random game, played to its end. */
export interface Played<State, Action> {
  readonly turns: readonly Turn<State, Action>[]
  readonly states: readonly State[]
  readonly start: State
  readonly end: State
}

const MAX_TURNS = 20_000

/** Plays random legal moves to the end on frozen input, trying the next of `extras` before about every third. */
export function playout<State, Action extends Tagged, Options>(
  engine: Playable<State, Action, Options>,
  start: State,
  seed: number,
  extras: readonly Action[] = [],
): Turn<State, Action>[] {
  const turns: Turn<State, Action>[] = []
  const waiting = [...extras]
  draw(createRng(seed), (r) => {
    for (let state = deepFreeze(start); !engine.isOver(state); ) {
      expectThat(turns.length < MAX_TURNS, 'random play to end, also from a restored state: give every number a limit')
      const extra = r.int(0, 2) === 0 ? waiting.pop() : undefined
      const action = deepFreeze(extra ?? r.pick(engine.legalActions(state)))
      const result = engine.step(state, action)
      if (result.ok) {
        turns.push({ before: state, action, result })
        state = deepFreeze(result.state)
      } else if (!extra) expectSame(result, { ok: true }, `${JSON.stringify(action)}, a legal action, to be accepted`)
    }
  })
  return turns
}

/** Scripts for a subject's games. */
export function scripts<State, Action extends Tagged, Options>({
  options,
  otherActions,
}: LawSubject<State, Action, Options>): fc.Arbitrary<Script<Action, Options>> {
  const extras = otherActions ? fc.array(otherActions, { maxLength: 12, size: 'max' }) : fc.constant([])
  return fc.record({ options: options.map((drawn) => deepFreeze(copyJson(drawn))), seed: fc.nat(), extras })
}

export function play<State, Action extends Tagged, Options>(
  engine: Playable<State, Action, Options>,
  { options, seed, extras }: Script<Action, Options>,
): Played<State, Action> {
  const start = engine.createGame(options)
  const turns = playout(engine, start, seed, extras)
  const states = [start, ...turns.map(({ result }) => result.state)]
  return { turns, states, start, end: states.at(-1)! }
}

/** Some state of a script's game. */
export function stateIn<State, Action extends Tagged, Options>(
  engine: Playable<State, Action, Options>,
  script: Script<Action, Options>,
  index: number,
): State {
  const { states } = play(engine, script)
  return states[index % states.length]!
}

/** The record that a store makes of a script's game. */
export function recordOf<State, Action extends Tagged, Options>(
  engine: Playable<State, Action, Options>,
  script: Script<Action, Options>,
): unknown {
  const store = createStore(engine as Playable<State, Action, unknown>, script.options)
  for (const { action } of play(engine, script).turns) store.dispatch(action)
  return viaJson(store.save())
}

/** A sound state is plain JSON with a header and a plain view, and comes back from storage unchanged. */
export function expectSound<State, Action extends Tagged, Options>(
  engine: Playable<State, Action, Options>,
  state: State,
): void {
  const { game, version } = Object(state)
  expectSame([game, version], [engine.game, engine.version], "a state to have its engine's game and version")
  expectPlainJson(state, 'a state')
  expectThat(!Object.hasOwn(Object(state), 'actions'), 'a state to have no key "actions", which marks a record')
  expectPlainJson(engine.view(state), 'a view')
  const restored = engine.restore(viaJson(state))
  expectPlainJson(restored, 'a restored state')
  expectSame(restored, state, 'restore to give back the state that was saved')
}
