import { type BowlingOptions, createGame, roll, turn } from '@parlor/bowling'
import { createRng, draw } from '@parlor/core'

/** The counts of a whole game by league bowlers, who clear a rack with about two balls in five. */
export function leagueBalls(seed: number, options?: BowlingOptions): number[] {
  const [balls] = draw(createRng(seed), (r) => {
    const counts: number[] = []
    let state = createGame(options)
    for (let up = turn(state); up; up = turn(state)) {
      const pins = r.int(1, 5) <= 2 ? up.pinsLeft : r.int(up.pinsLeft >> 1, up.pinsLeft - 1)
      counts.push(pins)
      state = roll(state, pins)
    }
    return counts
  })
  return balls
}
