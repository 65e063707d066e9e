/** What a host asks of either engine. */
import type { HostedEngine } from '@parlor/core'
import { shareWin } from '@parlor/core/internal'
import { checkState, type Rules } from '@parlor/core/kit'
import type { BaseState } from '../model/state'

type Table = Pick<BaseState, 'players' | 'turn' | 'outcome'>

type Seats<State> = Required<
  Pick<HostedEngine<State, never, never, never, never, never>, 'players' | 'toMove' | 'rewards' | 'resample'>
>

/** The members of an engine that say who plays, whose move it is and who won. */
export function seatsOf<State extends Table>(game: Rules<State>): Seats<State> {
  function checked(state: State): State {
    checkState(game, state)
    return state
  }
  return {
    players: (state) => checked(state).players,
    toMove: (state) => (checked(state).outcome ? [] : [state.turn]),
    rewards(state) {
      const { outcome } = checked(state)
      return outcome && shareWin(2, outcome.winner === null ? [] : [outcome.winner])
    },
    // Nothing is hidden, and nothing is left to chance.
    resample: checked,
  }
}
