import { createRng, type Rng, type Seed } from '@parlor/core'
import { checkFields } from '@parlor/core/internal'
import { type Difficulty, roundDuration } from '../model/difficulty'
import type { WhackAMoleOptions } from '../model/options'
import type { WhackAMoleState } from '../model/state'
import { freshRound } from '../rules/rounds'
import { checkDifficulty } from './options'

/** The state before the first action. */
export function readyState(difficulty: Difficulty, rng: Rng): WhackAMoleState {
  return {
    game: 'whack-a-mole',
    version: 1,
    difficulty,
    rng,
    status: 'ready',
    time: 0,
    score: 0,
    outOf: 0,
    streak: 0,
    bestStreak: 0,
    risen: 0,
    targets: 0,
    up: 0,
    holes: Array(difficulty.holes).fill(null),
    cues: [],
    nextCue: 0,
    current: freshRound(0, roundDuration(difficulty, 0), 0),
    past: [],
  }
}

/**
 * A game that is ready. The first action starts round 0 at time 0.
 *
 * @throws `invalid-options`, naming the option and what it accepts; `too-large` past 1,024 holes, 1,000 rounds, a day
 * for a duration, or 100,000 possible appearances and hops.
 * @example
 * ```ts
 * import { createGame, randomSeed, view } from '@parlor/whack-a-mole'
 *
 * const game = createGame({ difficulty: 'arcade', seed: randomSeed() })
 * view(game).status // => 'ready'
 * ```
 */
export function createGame(options: WhackAMoleOptions): WhackAMoleState {
  const { difficulty, seed } = checkFields('invalid-options', options, '', ['difficulty', 'seed'])
  return readyState(checkDifficulty(difficulty), createRng(seed as Seed))
}
