/** What the games' `players`, `toMove` and `rewards` share. */
import { checkState, type Rules } from '../kit/state'

/** The rewards of `count` players, of whom the `winners` share 1. With no winner it is a draw, and all share it. */
export function shareWin(count: number, winners: readonly number[]): number[] {
  if (winners.length === 0) return new Array<number>(count).fill(1 / count)
  return Array.from({ length: count }, (_, player) => (winners.includes(player) ? 1 / winners.length : 0))
}

/** The `players` of a game for one. */
export function soloPlayers<State>(rules: Rules<State>): (state: State) => string[] {
  return (state) => {
    checkState(rules, state)
    return ['Player 1']
  }
}
