/** The most rows, and the most columns. */
export const MAX_SIDE = 1000

/** A time is kept within this of 0, so that the difference of any two is exact. */
export const MAX_TIME = 4e15
