/** How a timed game stands. Its end is worked out from the inner game, the clocks and the offers, and never stored. */
import type { HostedEngine, Tagged } from '../contract/engine'
import { shareWin } from '../host/seats'
import type { Rules } from '../kit/state'
import { timeLeft } from './clocks'
import type { TimedOutcome, TimedState } from './types'

/** The game inside the clocks. */
export type Inner<State> = HostedEngine<State, Tagged, Tagged, unknown, unknown, unknown>

export function outcomeOf<State>(engine: Inner<State>, state: TimedState<State>): TimedOutcome<unknown> | null {
  const rewards = engine.rewards(state.inner)
  if (rewards) return { reason: 'rules', rewards, inner: engine.outcome(state.inner) }
  const times = (state.bankMs ?? state.turnMs)!
  const count = times.length
  if (state.drawOffers.length === count) return { reason: 'agreement', rewards: shareWin(count, []), inner: null }
  const inTime = [...times.keys()].filter((player) => timeLeft(state, player) > 0)
  return inTime.length < count ? { reason: 'time', rewards: shareWin(count, inTime), inner: null } : null
}

/** What the kit needs to know of a timed game. */
export function rulesOf<State>(engine: Inner<State>): Rules<TimedState<State>> {
  return {
    game: `${engine.game}+clocks`,
    version: engine.version,
    isOver: (state) => outcomeOf(engine, state) !== null,
  }
}
