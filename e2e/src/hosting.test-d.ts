import * as bowling from '@parlor/bowling'
import { type AnyEngine, type AnyGame, asPlayer, createStore, type Engine, replay, withClocks } from '@parlor/core'
import { chooseAction } from '@parlor/core/bots'
import * as mancala from '@parlor/mancala'
import * as togyzkumalak from '@parlor/mancala/togyzkumalak'
import * as minesweeper from '@parlor/minesweeper'
import * as whackAMole from '@parlor/whack-a-mole'
import { expectTypeOf, it } from 'vitest'

declare const bare: Engine<{ sticks: number }, { type: 'take' }, { type: 'took' }, { sticks: number }, number, boolean>

it('holds every game in one table, and hosts it with no cast', () => {
  const games: Record<string, AnyGame> = { bowling, minesweeper, whackAMole, mancala, togyzkumalak }
  for (const { engine, parseActions, formatAction, describeEvent, toText } of Object.values(games)) {
    const store = createStore(engine, { seed: 1 })
    const state = replay(engine, store.save())
    const seat = asPlayer(engine, engine.toMove(state)[0] ?? null)
    for (const action of [...parseActions(state, '1', { player: 0 }), chooseAction(engine, state, { seed: 1 })]) {
      const result = seat.step(state, action, 0)
      if (result.ok) seat.events(result.events).map((event) => describeEvent(event, seat.view(result.state)))
      expectTypeOf(formatAction(state, action) + toText(state)).toBeString()
    }
    expectTypeOf(state).toBeUnknown()
  }
})

it('holds any engine, one with no optional member and one with clocks included', () => {
  const engines: AnyEngine[] = [bare, bowling.engine, whackAMole.engine, withClocks(mancala.engine)]
  engines.map((engine) => withClocks(engine))
  // @ts-expect-error: a game's module is not an engine
  engines.push(mancala)
  // @ts-expect-error: a game must say who plays
  const game: AnyGame = { ...mancala, engine: bare }
  expectTypeOf(game.engine.rewards).returns.toEqualTypeOf<readonly number[] | null>()
})

it('keeps a game’s own types through asPlayer, withClocks and chooseAction', () => {
  expectTypeOf(asPlayer(bowling.engine, 0).view).returns.toEqualTypeOf<bowling.BowlingView>()
  expectTypeOf(chooseAction(mancala.engine, mancala.createGame(), { seed: 1 })).toEqualTypeOf<mancala.MancalaAction>()
  const store = createStore(withClocks(mancala.engine), { game: { variant: 'oware' }, moveMs: 1000 })
  expectTypeOf(store.getView().inner).toEqualTypeOf<mancala.MancalaView>()
  store.on('capture', (event) => expectTypeOf(event).toEqualTypeOf<mancala.CaptureEvent>())
  store.on('gameOver', ({ outcome }) => expectTypeOf(outcome.inner).toEqualTypeOf<mancala.MancalaOutcome | null>())
  // @ts-expect-error: the inner action goes in a play
  store.dispatch({ type: 'sow', pit: 1, at: 0 })
  // @ts-expect-error: this is another game's state
  chooseAction(mancala.engine, bowling.createGame(), { seed: 1 })
})

it('narrows a refused move by its code, and its params by its reason', () => {
  const result = mancala.step(mancala.createGame(), { type: 'sow', pit: 0 })
  if (result.ok || result.error.code !== 'illegal-move') return
  expectTypeOf(result.error).toExtend<mancala.MancalaRefusal>()
  if (result.error.reason !== 'empty-pit') return
  expectTypeOf(result.error.params.label).toBeString()
  // @ts-expect-error: that is a param of another reason
  result.error.params.owner
})
