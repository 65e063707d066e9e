import { createRng } from '@parlor/core'
import type { WhackAMoleOptions } from '../model/options'
import type { WhackAMoleState } from '../model/state'
import { readyState } from '../rules/rounds'
import { readOptions } from './options'

/**
 * A game that is ready. The first action starts round 0 at time 0.
 *
 * @throws `invalid-options`, naming the option and what it accepts; `too-large` past 1,024 holes, 1,000 rounds, a day
 * for a duration, 10,000 moles in a round, or 100,000 possible appearances and hops.
 * @example
 * ```ts
 * import { createGame, randomSeed, view } from '@parlor/whack-a-mole'
 *
 * const game = createGame({ difficulty: 'arcade', seed: randomSeed() })
 * view(game).status // => 'ready'
 * ```
 */
export function createGame(options: WhackAMoleOptions): WhackAMoleState {
  const { difficulty, seed } = readOptions(options)
  return readyState(difficulty, createRng(seed))
}
