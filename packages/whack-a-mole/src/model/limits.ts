export const DAY_MS = 86_400_000

export const MAX_POINTS = 1_000_000

export const MAX_APPEARANCES = 100_000
