import { countStones } from '../rules/board'
import type { Playable } from './games'

/**
 * How well the computer plays. Each level beats the one below in most games.
 *
 * | Level | Plays like |
 * |---|---|
 * | `easy` | A child: it sees only its own move, and often misjudges that. |
 * | `medium` | A casual player: it sees the reply, and slips now and then. |
 * | `hard` | A practised player, who looks several moves ahead and makes no slips. |
 * | `expert` | It looks a dozen moves ahead, in a blink, and is perfect near the end. |
 *
 * Under `relay`, where looking far ahead wins on the first turn, all but `expert` see less and slip more. In
 * Mangala, `hard` sees less.
 */
export type Level = 'easy' | 'medium' | 'hard' | 'expert'

/** What a level stands for. */
export interface Strength {
  readonly depth: number
  readonly nodes: number
  /** Each move is overrated by a random number of stones, up to this. */
  readonly blur: number
}

/** The strength of each level. */
export type Levels = Readonly<Record<Level, Strength>>

/** No level does more work than this, on any board. Only `expert` needs it on a usual one. */
const NODES = 30_000

/** The levels of most games. */
export const LEVELS: Levels = {
  easy: { depth: 1, nodes: NODES, blur: 8 },
  medium: { depth: 3, nodes: NODES, blur: 2 },
  hard: { depth: 6, nodes: NODES, blur: 0 },
  expert: { depth: Infinity, nodes: NODES, blur: 0 },
}

/**
 * Under relay sowing, a player who sees three sowings ahead mostly wins on their first turn, and one move swings many
 * stones. So there the lower levels see less and slip further, or they would all be alike.
 */
function relayLevels(stones: number): Levels {
  return {
    easy: { ...LEVELS.easy, blur: stones },
    medium: { ...LEVELS.medium, depth: 2, blur: stones / 4 },
    hard: { ...LEVELS.hard, depth: 2, blur: 1 },
    expert: LEVELS.expert,
  }
}

/** Mangala is so short that its fitted weights and six sowings would play it nearly as well as `expert`. */
const MANGALA_LEVELS: Levels = { ...LEVELS, hard: { ...LEVELS.hard, depth: 2 } }
const MANGALA_STONES = 48

/** The levels for a game. */
export function levelsFor(state: Playable): Levels {
  if (state.variant !== 'kalah') return LEVELS
  const { relay, keepOne, evenCapture, leftovers } = state.rules
  const stones = countStones(state.pits)
  if (relay) return relayLevels(stones)
  return keepOne && evenCapture && leftovers === 'finisher' && stones <= MANGALA_STONES ? MANGALA_LEVELS : LEVELS
}
