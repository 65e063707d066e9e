import type { Draft } from '../../model/copy'
import type { TogyzkumalakState } from './state'

/** A copy with pits of its own. The keys are spelt out because a spread makes a move several times slower. */
export function copyState(state: TogyzkumalakState): Draft<TogyzkumalakState> {
  const { game, version, variant, players, pits, tuzdyks, turn, ply, quiet, outcome } = state
  return { game, version, variant, players, pits: pits.slice(), tuzdyks, turn, ply, quiet, outcome }
}
