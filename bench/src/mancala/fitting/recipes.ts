import type { Name } from '../games'
import type { Recipe } from './fit'

const WARM_UP: Recipe['rounds'] = [
  [300, 20],
  [800, 50],
]

/**
 * How each game's weights are fitted. Under relay sowing a good first turn decides the game, so more of it is random.
 * Games without quick moves pay several nodes for a position, and get more.
 */
export const RECIPES: Readonly<Record<Name, Recipe>> = {
  kalah: { cap: 17, phases: 3, openingPlies: 8, rounds: [...WARM_UP, [2000, 80], [5000, 150]] },
  oware: { cap: 17, phases: 4, openingPlies: 8, rounds: [...WARM_UP, [1500, 80], [2500, 120], [5000, 200]] },
  avalanche: { cap: 13, phases: 2, openingPlies: 24, rounds: [...WARM_UP, [3000, 300]] },
  sungka: { cap: 15, phases: 2, openingPlies: 24, rounds: [...WARM_UP, [2500, 300]] },
  mangala: { cap: 13, phases: 2, openingPlies: 8, rounds: [...WARM_UP, [3000, 200]] },
  togyzkumalak: { cap: 21, phases: 4, openingPlies: 8, taught: [2200, 150], rounds: [] },
  bestemshe: { cap: 13, phases: 2, openingPlies: 8, rounds: [...WARM_UP, [2000, 100]] },
}
