import type { Engine, StepResult, Store } from '@parlor/core'
import { runStep } from '@parlor/core/internal'
import type { MinesweeperAction } from './model/actions'
import type { MinesweeperEvent } from './model/events'
import type { MinesweeperOutcome, MinesweeperState } from './model/state'
import { readAction } from './play/click'
import { createGame } from './play/create'
import { applyMove, chordTargets } from './play/moves'
import type { MinesweeperOptions } from './play/options'
import { restore } from './restore'
import { canOpen } from './rules/open'
import { isOver, outcome } from './rules/status'
import { type MinesweeperView, view } from './view'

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
 * action is. A click that has no effect gives the same state and no events.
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
): StepResult<MinesweeperState, MinesweeperEvent> {
  return runStep(state, action, readAction, applyMove)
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
      else if (chordTargets(state, { row, col }).length > 0) chords.push({ type: 'chord', row, col })
    })
  })
  return reveals.concat(flags, chords)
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
export const engine: Engine<
  MinesweeperState,
  MinesweeperAction,
  MinesweeperEvent,
  MinesweeperOptions,
  MinesweeperView,
  MinesweeperOutcome
> = { game: 'minesweeper', version: 1, createGame, step, legalActions, isOver, outcome, view, restore }
