import type { Difficulty } from './difficulty'

/** The name of a preset in {@link difficulties}. */
export type DifficultyName = 'easy' | 'medium' | 'hard' | 'arcade'

/** The presets, made afresh so that a change to the exported copy cannot alter a game. */
export function presets(): Readonly<Record<DifficultyName, Difficulty>> {
  return {
    easy: {
      holes: 9,
      rounds: 8,
      molesPerRound: { min: 1, max: 3 },
      roundMs: { start: 3600, end: 2000 },
      breakMs: 800,
    },
    medium: {
      holes: 9,
      rounds: 10,
      molesPerRound: { min: 2, max: 4 },
      roundMs: { start: 2800, end: 1400 },
      breakMs: 600,
    },
    hard: {
      holes: 9,
      rounds: 12,
      molesPerRound: { min: 3, max: 5 },
      roundMs: { start: 2200, end: 1000 },
      breakMs: 400,
    },
    arcade: {
      holes: 9,
      rounds: 10,
      molesPerRound: { min: 5, max: 7 },
      roundMs: { start: 6500, end: 3500 },
      breakMs: 600,
      staggerMs: 6500,
      upMs: { min: 1200, max: 2000 },
      hopMs: { min: 800, max: 2400 },
      kinds: [
        { name: 'mole', weight: 12, points: 10, hits: 1, avoid: false },
        { name: 'golden', weight: 2, points: 50, hits: 1, avoid: false },
        { name: 'armoured', weight: 3, points: 25, hits: 2, avoid: false },
        { name: 'bomb', weight: 3, points: 50, hits: 1, avoid: true },
      ],
      streak: { every: 5, max: 4 },
      missPenalty: 5,
      endWhenCleared: true,
    },
  }
}

/**
 * The presets, to read or to base your own on. `easy`, `medium` and `hard` are the classic game, and `arcade` has
 * kinds, hops and streaks. {@link modes} has two more.
 *
 * @example
 * ```ts
 * import { createGame, difficulties, view } from '@parlor/whack-a-mole'
 *
 * const game = createGame({ difficulty: { ...difficulties.hard, holes: 16 }, seed: 1 })
 * view(game).holes.length // => 16
 * ```
 */
export const difficulties: Readonly<Record<DifficultyName, Difficulty>> = /* @__PURE__ */ presets()
