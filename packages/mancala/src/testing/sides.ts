import { AGAIN, ENDED, ILLEGAL, PASSED } from '../ai/trees/tree'
import { legalPits, type MancalaState, sow } from '../index'

/** How a state stands for `player`: their lead, and the stones in play. */
export function standing(player: number, { pits }: Pick<MancalaState, 'pits'>): { lead: number; stones: number } {
  const stores = [pits[pits.length / 2 - 1]!, pits.at(-1)!]
  return { lead: stores[player]! - stores[1 - player]!, stones: pits.reduce((a, b) => a + b) - stores[0]! - stores[1]! }
}

/** What a search must make of a pit, named by its offset, according to `sow`. */
export function expected(state: MancalaState, offset: number): { next?: MancalaState; sequel: number } {
  const pit = (state.turn * state.pits.length) / 2 + offset
  if (!legalPits(state).includes(pit)) return { sequel: ILLEGAL }
  const next = sow(state, pit)
  return { next, sequel: next.outcome ? ENDED : next.turn === state.turn ? AGAIN : PASSED }
}
