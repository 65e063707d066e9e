import type { Name } from '../games'
import type { Recipe } from './fit'

const WARM_UP: Recipe['rounds'] = [
  [200, 20],
  [300, 40],
  [400, 60],
]

/** How each game's weights are fitted. Under relay sowing a good first turn decides the game, so more of it is random. */
export const RECIPES: Readonly<Record<Name, Recipe>> = {
  kalah: { cap: 17, phases: 3, openingPlies: 8, rounds: [...WARM_UP, [800, 100], [1500, 150]] },
  oware: { cap: 17, phases: 4, openingPlies: 8, rounds: [...WARM_UP, [600, 100], [800, 150], [1200, 200]] },
  avalanche: { cap: 13, phases: 3, openingPlies: 24, rounds: [...WARM_UP, [1500, 100]] },
  sungka: { cap: 15, phases: 3, openingPlies: 24, rounds: [...WARM_UP, [1500, 100]] },
  mangala: { cap: 13, phases: 3, openingPlies: 8, rounds: [...WARM_UP, [1500, 100]] },
  togyzkumalak: { cap: 21, phases: 3, openingPlies: 8, rounds: [...WARM_UP, [800, 80]] },
  bestemshe: { cap: 13, phases: 2, openingPlies: 8, rounds: [...WARM_UP, [800, 100]] },
}
