declare const crypto: { getRandomValues(words: Uint32Array): Uint32Array }

/**
 * A seed that nobody can guess: 128 bits from Web Crypto, as 32 hex digits. Call it outside your reducer, since it is
 * not pure, and keep it from the players until the game is over.
 *
 * @example
 * ```ts
 * import { createGame, randomSeed } from '@parlor/minesweeper'
 *
 * const game = createGame({ level: 'expert', seed: randomSeed() })
 * ```
 */
export function randomSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(16).padStart(8, '0')).join('')
}
