import type { KalahRules } from '../../model/state'
import type { Playable } from '../games'
import { avalanche } from './fitted/avalanche'
import { bestemshe } from './fitted/bestemshe'
import { kalah } from './fitted/kalah'
import { mangala } from './fitted/mangala'
import { oware } from './fitted/oware'
import { sungka } from './fitted/sungka'
import { togyzkumalak } from './fitted/togyzkumalak'
import { countWeights, type Weights } from './weights'

const NONE = Array.from({ length: countWeights({ width: 0, cap: 1 }) }, () => 0)

/** Weights that count the lead in the stores, and nothing else. */
export const LEAD_ALONE: Weights = { width: 0, stones: 1, cap: 1, phases: [NONE, NONE] }

/** Weights that were fitted with other leftovers would have the search hoard stones that it should get rid of. */
function kalahWeights({ relay, pass, keepOne, leftovers }: KalahRules): Weights {
  if (leftovers !== (keepOne ? 'finisher' : 'owner')) return LEAD_ALONE
  if (relay) return pass ? sungka : avalanche
  return keepOne ? mangala : kalah
}

/** The weights of the fitted game that is most like this one. */
export function weightsFor(state: Playable): Weights {
  return state.variant === 'kalah' ? kalahWeights(state.rules) : { oware, togyzkumalak, bestemshe }[state.variant]
}
