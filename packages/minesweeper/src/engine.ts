import type { GameRecord, HostedEngine, StepResult, Store } from '@parlor/core'
import { soloPlayers } from '@parlor/core/internal'
import { runPlayerOf, runStep } from '@parlor/core/kit'
import type { MinesweeperAction } from './model/actions'
import type { MinesweeperEvent } from './model/events'
import { game } from './model/game'
import type { MinesweeperOptions } from './model/options'
import type { MinesweeperRefusal } from './model/refusals'
import type { MinesweeperOutcome, MinesweeperState, Position } from './model/state'
import { chording } from './play/chord'
import { createGame } from './play/create'
import { flagging } from './play/flag'
import { readOptions } from './play/options'
import { revealing } from './play/reveal'
import { isOver, outcome } from './play/status'
import { restore } from './restore'
import { chordTargets, unflaggedMines } from './rules/chords'
import { canOpen } from './rules/open'
import { type MinesweeperView, view } from './view'

const MOVES = [revealing, flagging, chording]

/** A whole game as its beginning and its clicks: what a store's `save` returns, and `replay` takes. */
export type MinesweeperRecord = GameRecord<MinesweeperState, MinesweeperAction, MinesweeperOptions>

/** What `createStore(engine, options)` returns for this game. */
export type MinesweeperStore = Store<
  MinesweeperState,
  MinesweeperAction,
  MinesweeperEvent,
  MinesweeperOptions,
  MinesweeperView
>

/**
 * Plays an action, and returns the next state with its events, or else the refusal. It never throws, whatever the
 * action is. A click that has no effect gives no events, and the same state unless the game has `countClicks`.
 *
 * @example
 * ```ts
 * import { createGame, step } from '@parlor/minesweeper'
 *
 * const result = step(createGame({ layout: ['..*.'] }), { type: 'reveal', row: 0, col: 0 })
 * result.ok && result.events // => [{ type: 'revealed', cells: [0, 1], counts: [0, 1] }]
 * ```
 */
export function step(
  state: MinesweeperState,
  action: MinesweeperAction,
): StepResult<MinesweeperState, MinesweeperEvent, MinesweeperRefusal> {
  return runStep(game, MOVES, state, action) as StepResult<MinesweeperState, MinesweeperEvent, MinesweeperRefusal>
}

function canChord(state: MinesweeperState, centre: Position): boolean {
  return chordTargets(state, centre).length > 0 || (!!state.chordFlags && unflaggedMines(state, centre).length > 0)
}

/**
 * Every click that would change the board: the reveals, then the flags, then the chords, each in reading order. It is
 * empty exactly when the game is over.
 *
 * @example
 * ```ts
 * import { createGame, legalActions } from '@parlor/minesweeper'
 *
 * legalActions(createGame({ layout: ['.*'] })).map(({ type }) => type) // => ['reveal', 'reveal', 'flag', 'flag']
 * ```
 */
export function legalActions(state: MinesweeperState): MinesweeperAction[] {
  if (isOver(state)) return []
  const reveals: MinesweeperAction[] = []
  const flags: MinesweeperAction[] = []
  const chords: MinesweeperAction[] = []
  state.cells.forEach((line, row) => {
    line.forEach((cell, col) => {
      if (canOpen(cell)) reveals.push({ type: 'reveal', row, col })
      if (typeof cell === 'string') flags.push({ type: 'flag', row, col })
      else if (canChord(state, { row, col })) chords.push({ type: 'chord', row, col })
    })
  })
  return reveals.concat(flags, chords)
}

function rewards(state: MinesweeperState): number[] | null {
  const result = outcome(state)
  return result && [result.won ? 1 : 0]
}

/**
 * The rules as one object, for `createStore`, `loadStore` and `replay`.
 *
 * @example
 * ```ts
 * import { createStore, engine, randomSeed } from '@parlor/minesweeper'
 *
 * const store = createStore(engine, { level: 'expert', seed: randomSeed() })
 * store.dispatch({ type: 'reveal', row: 3, col: 3 })
 * store.getView().status // => 'playing'
 * ```
 */
export const engine: HostedEngine<
  MinesweeperState,
  MinesweeperAction,
  MinesweeperEvent,
  MinesweeperOptions,
  MinesweeperView,
  MinesweeperOutcome
> = {
  game: 'minesweeper',
  version: 1,
  createGame,
  readOptions,
  step,
  legalActions,
  isOver,
  outcome,
  view,
  restore,
  timed: true,
  players: /* @__PURE__ */ soloPlayers(game),
  toMove: (state) => (isOver(state) ? [] : [0]),
  rewards,
  playerOf: (state, action) => runPlayerOf(game, MOVES, state, action),
}
