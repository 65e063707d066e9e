/** The widest board: there is a letter for each pit. */
export const MAX_PITS_PER_SIDE = 24

/** The fullest board, stores included. */
export const MAX_STONES = 4800

/** The moves without a capture that end a game. It bounds Oware's `history`. */
export const MAX_QUIET_MOVES = 1000

/** More than any game can last: Kalah banks a stone within 24 × 4,800 moves, and Oware within 1,000. */
export const MAX_PLY = 1e9

/** The longest list of moves, which is as many as fit the longest text. */
export const MAX_MOVES = 2_000_000
