import type { Difficulty } from './difficulty'

/**
 * Two tuned difficulties, to play as they are or to base your own on.
 *
 * @example
 * ```ts
 * import { createGame, modes, outcome, tick, view } from '@parlor/whack-a-mole'
 *
 * outcome(tick(createGame({ difficulty: modes.timeAttack, seed: 'any' }), 60_000)) // => { score: 0, outOf: 1000 }
 * view(createGame({ difficulty: modes.survival, seed: 1 })).livesLeft // => 3
 * ```
 */
export const modes: {
  /** One stream of 60 s. Every seed deals the same moles in another order, so scores compare across seeds. */
  readonly timeAttack: Difficulty
  /** Three lives, in streams that come ever faster. */
  readonly survival: Difficulty
} = {
  timeAttack: {
    holes: 9,
    rounds: 1,
    molesPerRound: { min: 80, max: 80 },
    roundMs: { start: 60_000, end: 60_000 },
    upMs: { min: 1400, max: 2000 },
    // The weights add up to the number of moles, and there is no streak, whose worth would depend on their order.
    kinds: [
      { name: 'mole', weight: 62, points: 10, hits: 1, avoid: false },
      { name: 'golden', weight: 4, points: 50, hits: 1, avoid: false, upMs: { min: 350, max: 750 } },
      { name: 'armoured', weight: 6, points: 30, hits: 2, avoid: false, upMs: { min: 1800, max: 2400 } },
      { name: 'bomb', weight: 8, points: 30, hits: 1, avoid: true },
    ],
    missPenalty: 2,
    maxUp: 4,
  },
  survival: {
    holes: 9,
    rounds: 14,
    molesPerRound: { min: 18, max: 18 },
    roundMs: { start: 17_000, end: 2600 },
    upMs: { min: 1400, max: 1800 },
    kinds: [
      { name: 'mole', weight: 15, points: 10, hits: 1, avoid: false },
      { name: 'golden', weight: 1, points: 50, hits: 1, avoid: false },
      { name: 'bomb', weight: 2, points: 0, hits: 1, avoid: true },
    ],
    missPenalty: 5,
    maxUp: 9,
    lives: 3,
  },
}
