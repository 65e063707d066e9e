import type { Seed } from '@parlor/core'
import type { Difficulty } from './difficulty'
import type { DifficultyName } from './presets'

/** What a game is created from. */
export interface WhackAMoleOptions {
  /** A preset's name, or your own pacing. The default is `'easy'`. */
  readonly difficulty?: DifficultyName | Difficulty | undefined
  /** Decides every mole. Whoever knows it knows what is coming, so take it from `randomSeed()`. */
  readonly seed: Seed
}
