import { createGame, type FirstClick, type Level } from '@parlor/minesweeper'
import { autoplay } from '@parlor/minesweeper/solver'

/** A run of games to play. */
export interface Games {
  readonly level: Level
  readonly firstClick: FirstClick
  readonly from: number
  readonly count: number
}

/**
 * How many of the games `autoplay` wins. Nothing may be tuned or chosen by these seeds: compare candidates on others, and
 * give the seeds a new name if these have had a say.
 */
export function countWins({ level, firstClick, from, count }: Games): number {
  let wins = 0
  for (let index = from; index < from + count; index++) {
    const seed = `unseen ${level} ${firstClick} ${index}`
    if (autoplay(createGame({ level, seed, firstClick })).status === 'won') wins++
  }
  return wins
}
