import type { MancalaState } from './state'

/** A copy of a state that a move is still writing to. */
export type Draft<State> = State extends unknown
  ? { -readonly [Key in keyof State]: Key extends 'pits' ? number[] : State[Key] }
  : never

/** A copy with pits of its own. The keys are spelt out because a spread makes a move several times slower. */
export function copyState(state: MancalaState): Draft<MancalaState> {
  const { game, version, variant, rules, players, turn, ply, outcome } = state
  const pits = state.pits.slice()
  return variant === 'kalah'
    ? { game, version, variant, rules, players, pits, turn, ply, outcome }
    : { game, version, variant, rules, players, pits, turn, ply, outcome, history: state.history }
}
