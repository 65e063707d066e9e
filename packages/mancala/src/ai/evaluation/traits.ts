/**
 * What a pit adds to the figures that describe its row. They are fields of one integer, so adding up a row's pits gives
 * all of them at once. No field overflows in a row of nine.
 */

const SPILL = 12
const WAITS = 19
const FILLED = 27

/**
 * The traits of a pit with this many stones, in a row of `width`.
 *
 * @param toStore - 1 for the pit next to the store.
 * @param keepsOne - Whether a sowing leaves a stone behind, unless it has only one.
 */
export function traitsOf(toStore: number, stones: number, width: number, keepsOne: boolean): number {
  if (stones === 0) return 0
  const reach = keepsOne && stones > 1 ? stones - 1 : stones
  const pattern = toStore <= 6 ? Math.min(stones, 3) << (2 * (toStore - 1)) : 0
  const spill = Math.min(Math.max(reach - toStore + 1, 0), width)
  // The move itself, and then each stone's steps to the end of the row.
  const waits = reach < toStore ? 1 + stones * (toStore - 1) - (reach * (reach + 1)) / 2 : 0
  return pattern | (spill << SPILL) | (waits << WAITS) | (1 << FILLED)
}

/** The pattern of the three pits next to the store (0), or of the three before those (1). */
export function patternOf(traits: number, triple: number): number {
  return (traits >> (6 * triple)) & 63
}

/** The opponent's pits that the row's moves would reach, added over the moves. */
export function spillOf(traits: number): number {
  return (traits >> SPILL) & 127
}

/** About how many moves the row could make without giving the opponent a stone. */
export function waitsOf(traits: number): number {
  return (traits >> WAITS) & 255
}

/** The pits that hold stones. */
export function filledOf(traits: number): number {
  return traits >> FILLED
}
