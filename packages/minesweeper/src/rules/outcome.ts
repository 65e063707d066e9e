import { game } from '../model/game'
import type { MinesweeperOutcome, MinesweeperState } from '../model/state'

/** The milliseconds on the game's clock. */
export function elapsed({ startedAt, latestAt }: MinesweeperState): number {
  return startedAt === null ? 0 : latestAt! - startedAt
}

/** How the game ended, if it has. */
export function outcomeOf(state: MinesweeperState): MinesweeperOutcome | null {
  return game.isOver(state) ? { won: state.status === 'won', elapsed: elapsed(state) } : null
}
