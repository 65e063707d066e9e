/**
 * How well the computer plays. Each level beats the one below in most games.
 *
 * | Level | Plays like |
 * |---|---|
 * | `easy` | A child: it sees only its own move, and often misjudges that. |
 * | `medium` | A casual player: it sees the reply, and slips now and then. |
 * | `hard` | A practised player, who looks several moves ahead and makes no slips. |
 * | `expert` | It looks a dozen moves ahead, in a blink, and is perfect near the end. |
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
export const LEVELS: Readonly<Record<Level, Strength>> = {
  easy: { depth: 1, nodes: 1000, blur: 8 },
  medium: { depth: 3, nodes: 1000, blur: 2 },
  hard: { depth: 6, nodes: 20_000, blur: 0 },
  expert: { depth: Infinity, nodes: 50_000, blur: 0 },
}
