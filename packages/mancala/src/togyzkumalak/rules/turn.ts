/** From one state to the next: each function copies the state, and has the rules change the copy's pits. */
import type { Draft } from '../../model/copy'
import type { MancalaOutcome } from '../../model/state'
import { countStones, filledPits, opponentOf } from '../../rules/board'
import { judge } from '../../rules/ending'
import { copyState } from '../model/copy'
import type { TogyzkumalakEvent, TogyzkumalakState } from '../model/state'
import { countBanked, playTogyzkumalak, sweepTogyzkumalak, togyzkumalakEnding } from './togyzkumalak'

/** The pits that may be sown, ascending. */
export function sowablePits({ pits, turn, outcome }: TogyzkumalakState): number[] {
  return outcome === null ? filledPits(pits, turn) : []
}

/** Ends the game. */
export function finish(
  draft: Draft<TogyzkumalakState>,
  outcome: MancalaOutcome,
  events?: TogyzkumalakEvent[],
): TogyzkumalakState {
  events?.push({ type: 'gameOver', outcome })
  draft.outcome = outcome
  return draft
}

/** A position as play goes on from it, or else the finished game. */
export function settle(draft: Draft<TogyzkumalakState>, events?: TogyzkumalakEvent[]): TogyzkumalakState {
  const { pits, turn, quiet } = draft
  const reason = togyzkumalakEnding(pits, turn, countStones(pits), quiet)
  if (reason === undefined) return draft
  sweepTogyzkumalak(pits, reason, events)
  return finish(draft, judge(pits, reason), events)
}

/** Sows a legal pit, with all that follows. */
export function playTurn(state: TogyzkumalakState, pit: number, events?: TogyzkumalakEvent[]): TogyzkumalakState {
  const draft = copyState(state)
  draft.tuzdyks = playTogyzkumalak(draft.pits, state.tuzdyks, state.turn, pit, state.variant, events)
  draft.quiet = countBanked(draft.pits) === countBanked(state.pits) ? state.quiet + 1 : 0
  draft.turn = opponentOf(state.turn)
  draft.ply++
  return settle(draft, events)
}
