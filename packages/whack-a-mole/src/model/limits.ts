export const DAY_MS = 86_400_000

export const MAX_POINTS = 1_000_000

export const MAX_APPEARANCES = 100_000

/** In one round. A knockout copies the round's reaction times, so this also bounds the cost of a whack. */
export const MAX_STREAM = 10_000

export const MAX_HOLES = 1024
export const MAX_ROUNDS = 1000
export const MAX_KINDS = 64
export const MAX_HITS = 100
export const MAX_MULTIPLIER = 1000
