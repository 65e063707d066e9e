import { createGame, isOver, legalPits, type MancalaOptions, type MancalaState, sow } from '@parlor/mancala'

/** The body that starts a game between Ann and Bo. */
export const PLAYERS = { player_a: 'Ann', player_b: 'Bo' } as const

/** A whole game worked out by the engine: `states[ply]` is the state in which `pits[ply]` is sown. */
export function scriptedGame(options: MancalaOptions = {}, stride = 7): { pits: number[]; states: MancalaState[] } {
  const pits: number[] = []
  const states = [createGame({ players: Object.values(PLAYERS), ...options })]
  for (let state = states[0]!; !isOver(state); states.push(state)) {
    const legal = legalPits(state)
    pits.push(legal[(state.ply * stride) % legal.length]!)
    state = sow(state, pits.at(-1)!)
  }
  return { pits, states }
}
