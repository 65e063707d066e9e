export const MAX_PLAYERS = 64

export const MAX_HANDICAP = 1000

/** Pins in a leave, or balls in a frame. It is generous, so that a few too many are refused by the rules, in their words. */
export const MAX_LISTED = 64

/** Games or scores in one analysis. */
export const MAX_GAMES = 100_000
