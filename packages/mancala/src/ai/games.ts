import { checkState } from '@parlor/core/kit'
import type { SowAction } from '../model/actions'
import { game as mancala } from '../model/game'
import type { MancalaState } from '../model/state'
import { firstPitOf } from '../rules/board'
import { playTurn, sowablePits } from '../rules/turn'
import { game as togyzkumalak } from '../togyzkumalak/model/game'
import type { TogyzkumalakState } from '../togyzkumalak/model/state'
import { playTurn as playTogyzkumalakTurn, sowablePits as sowableTogyzkumalakPits } from '../togyzkumalak/rules/turn'
import { KalahTree } from './trees/kalah'
import { OwareTree } from './trees/oware'
import { TogyzkumalakTree } from './trees/togyzkumalak'
import type { Tree } from './trees/tree'

/** A state of either engine. */
export type Playable = MancalaState | TogyzkumalakState

/** The glance, for a state of either engine. */
export function checkPlayable(state: Playable): void {
  if (state?.game === 'togyzkumalak') checkState(togyzkumalak, state)
  else checkState(mancala, state)
}

/** A search's own copy of a game. */
export function treeOf(state: Playable): Tree {
  if (state.game === 'togyzkumalak') return new TogyzkumalakTree(state)
  return state.variant === 'kalah' ? new KalahTree(state) : new OwareTree(state)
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
