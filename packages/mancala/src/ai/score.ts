/**
 * What the search maximises: a margin, plus a bonus once the win is certain. The bonus keeps the order of final margins,
 * so it changes no exact value, but it puts the narrowest sure win above the widest lead.
 */

/** A score counts these parts of a stone. */
export const UNIT = 64

/** More than any margin. */
const WIN = 1 << 20

/** Beyond any score. */
export const INFINITE = 2 * WIN

/** The score of a final margin, in stones. */
export function finalScore(margin: number): number {
  return margin * UNIT + Math.sign(margin) * WIN
}

/** The score of a guess at the final margin, in units, held to what the stones in play could still change. */
export function guessedScore(guess: number, lead: number, stones: number): number {
  const score = Math.max((lead - stones) * UNIT, Math.min(guess, (lead + stones) * UNIT))
  return lead > stones ? score + WIN : lead < -stones ? score - WIN : score
}

/** The margin that a score stands for, in stones. */
export function marginOf(score: number): number {
  return (Math.abs(score) > WIN ? score - Math.sign(score) * WIN : score) / UNIT
}
