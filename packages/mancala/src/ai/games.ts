import { checkState } from '@parlor/core/kit'
import type { SowAction } from '../model/actions'
import { game as mancala } from '../model/game'
import type { MancalaState } from '../model/state'
import { firstPitOf } from '../rules/board'
import { playTurn, sowablePits } from '../rules/turn'
import { game as togyzkumalak } from '../togyzkumalak/model/game'
import type { TogyzkumalakState } from '../togyzkumalak/model/state'
import { playTurn as playTogyzkumalakTurn, sowablePits as sowableTogyzkumalakPits } from '../togyzkumalak/rules/turn'
import type { Budget } from './budget'
import { KalahTree } from './trees/kalah'
import { OwareTree } from './trees/oware'
import { QuickKalahTree } from './trees/quick/kalah'
import { QuickOwareTree } from './trees/quick/oware'
import { isSmall } from './trees/quick/sowings'
import { QuickTogyzkumalakTree } from './trees/quick/togyzkumalak'
import { TogyzkumalakTree } from './trees/togyzkumalak'
import type { Tree } from './trees/tree'

/** A state of either engine. */
export type Playable = MancalaState | TogyzkumalakState

/** Checks that a value is a state of either engine, without reading all of it. */
export function checkPlayable(state: Playable): void {
  if (state?.game === 'togyzkumalak') checkState(togyzkumalak, state)
  else checkState(mancala, state)
}

/** A search's own copy of a game, which plays every move by the rules. */
export function plainTreeOf(state: Playable, budget: Budget): Tree {
  if (state.game === 'togyzkumalak') return new TogyzkumalakTree(state, budget)
  return state.variant === 'kalah' ? new KalahTree(state, budget) : new OwareTree(state, budget)
}

/** The same, with quick moves where the board and the switches allow them. */
export function treeOf(state: Playable, budget: Budget): Tree {
  if (isSmall(state.pits)) {
    if (state.game === 'togyzkumalak') return new QuickTogyzkumalakTree(state, budget)
    if (state.variant === 'kalah' && QuickKalahTree.knows(state.rules)) return new QuickKalahTree(state, budget)
    if (state.variant === 'oware' && QuickOwareTree.knows(state.rules)) return new QuickOwareTree(state, budget)
  }
  return plainTreeOf(state, budget)
}

/** The legal pits as offsets in the mover's row, which is how the searches name moves. */
export function offsetsOf(state: Playable): number[] {
  const pits = state.game === 'togyzkumalak' ? sowableTogyzkumalakPits(state) : sowablePits(state)
  return pits.map((pit) => pit - firstPitOf(state.pits, state.turn))
}

/** Turns a line of offsets into actions. */
export function actionsOf(start: Playable, offsets: readonly number[]): SowAction[] {
  let state = start
  return offsets.map((offset) => {
    const pit = firstPitOf(state.pits, state.turn) + offset
    state = state.game === 'togyzkumalak' ? playTogyzkumalakTurn(state, pit) : playTurn(state, pit)
    return { type: 'sow', pit }
  })
}
