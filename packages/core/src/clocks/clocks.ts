/** The arithmetic of the clocks. Of the inner game it knows only `movers`, the players who are to move. */
import type { TimedState } from './types'

type Clocks = Omit<TimedState<unknown>, 'inner'>

/** The most that a limit can be, or a bank can grow to: 366 days. */
export const MAX_MS = 31_622_400_000

/** The range of a `Date`, which leaves room to add {@link MAX_MS} exactly. */
export const MAX_TIME = 8.64e15

/** How long a player may think before they lose. */
export function timeLeft({ bankMs, turnMs }: Clocks, player: number): number {
  return Math.min(bankMs?.[player] ?? Infinity, turnMs?.[player] ?? Infinity)
}

/** When a clock next runs out, or `null` if none is running. */
export function deadlineOf(clocks: Clocks, movers: readonly number[]): number | null {
  if (!clocks.started || clocks.paused || movers.length === 0) return null
  return clocks.now! + Math.min(...movers.map((player) => timeLeft(clocks, player)))
}

/** The clocks at a later time. Time stops at the deadline, so that how late a tick comes makes no difference. */
export function runUntil<State extends Clocks>(clocks: State, movers: readonly number[], at: number): State {
  if (clocks.paused || (clocks.now !== null && at <= clocks.now)) return clocks
  const deadline = deadlineOf(clocks, movers)
  if (deadline === null) return { ...clocks, now: at }
  const now = Math.min(at, deadline)
  const charge = (times: readonly number[] | null): number[] | null =>
    times?.map((ms, player) => (movers.includes(player) ? ms - (now - clocks.now!) : ms)) ?? null
  return { ...clocks, now, bankMs: charge(clocks.bankMs), turnMs: charge(clocks.turnMs) }
}

/**
 * The players from whom the turn passed when `actor` played. Where all move at once, the last to move in one round is
 * still to move in the next. That the others are to move again tells this from an extra turn.
 */
export function turnsEnded(before: readonly number[], after: readonly number[], actor: number | null): number[] {
  const isNewRound = after.some((player) => !before.includes(player))
  return before.filter((player) => !after.includes(player) || (player === actor && isNewRound))
}

/** The clocks after some players' turns have ended: each gains the increment, and has a whole turn's time again. */
export function endTurns<State extends Clocks>(clocks: State, ended: readonly number[]): State {
  const { incrementMs = 0, moveMs } = clocks.control
  return {
    ...clocks,
    bankMs:
      clocks.bankMs?.map((ms, player) => (ended.includes(player) ? Math.min(ms + incrementMs, MAX_MS) : ms)) ?? null,
    turnMs: clocks.turnMs?.map((ms, player) => (ended.includes(player) ? moveMs! : ms)) ?? null,
  }
}
