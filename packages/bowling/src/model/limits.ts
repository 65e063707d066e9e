export const MAX_PLAYERS = 64

export const MAX_HANDICAP = 1000
