import type { MancalaOptions } from './options'

/**
 * Options for {@link createGame} that give three well-known relatives of Kalah. Spread one to add players or to change
 * the size.
 *
 * | Preset | Board | Rules |
 * |---|---|---|
 * | `avalanche` | 6 pits of 4 | Relay sowing and no captures, as in phone games. |
 * | `sungka` | 7 pits of 7 | Relay sowing, and a player with no stones passes: one round of Sungka or Congkak, in turns. |
 * | `mangala` | 6 pits of 4 | One stone stays behind, even pits are captured, and whoever goes out takes the rest. |
 *
 * @example
 * ```ts
 * import { createGame, presets, sow } from '@parlor/mancala'
 *
 * const game = createGame({ ...presets.mangala, players: ['Elif', 'Can'] })
 * sow(game, 0).pits // => [1, 5, 5, 5, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0]
 * ```
 */
export const presets: Readonly<Record<'avalanche' | 'sungka' | 'mangala', MancalaOptions>> = {
  avalanche: { pitsPerSide: 6, stonesPerPit: 4, rules: { relay: true, capture: false } },
  sungka: { pitsPerSide: 7, stonesPerPit: 7, rules: { relay: true, pass: true } },
  mangala: { pitsPerSide: 6, stonesPerPit: 4, rules: { keepOne: true, evenCapture: true, leftovers: 'finisher' } },
}
