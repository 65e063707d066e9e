/** The package's own search with other weights, which only its source allows. */
import type * as ai from '@parlor/mancala/ai'
import { deepen } from '../../../../packages/mancala/src/ai/deepening'
import type { Weights } from '../../../../packages/mancala/src/ai/evaluation/weights'
import { offsetsOf } from '../../../../packages/mancala/src/ai/games'
import { readLimits } from '../../../../packages/mancala/src/ai/limits'
import { marginOf } from '../../../../packages/mancala/src/ai/score'
import { importReleased } from '../../released'
import type { State } from '../games'

/** A pit, and the margin that the mover expects from it. */
export interface Choice {
  readonly pit: number
  readonly value: number
}

/** A search of this many nodes, with these weights or else the game's own. */
export function searchWith(weights: Weights | undefined, nodes: number): (state: State) => Choice {
  const plan = readLimits({ nodes })
  return (state) => {
    const { pit, score } = deepen(state, { pits: offsetsOf(state), wanted: [], ...(weights && { weights }) }, plan)
      .ratings[0]!
    return { pit: (state.turn * state.pits.length) / 2 + pit, value: marginOf(score) }
  }
}

/** The last release's search of this many nodes. */
export async function releasedSearch(nodes: number): Promise<(state: State) => Choice> {
  const { bestMove } = await importReleased<typeof ai>('mancala/ai')
  return (state) => {
    const { action, value } = bestMove(state, { nodes })
    return { pit: action.pit, value }
  }
}
