/** From one state to the next: each function copies the state, and has its game's rules change the copy's pits. */
import { copyState, type Draft } from '../model/copy'
import type { MancalaEvent } from '../model/events'
import type { KalahState, MancalaOutcome, MancalaState, OwareState } from '../model/state'
import { countStones, filledPits, opponentOf } from './board'
import { judge } from './ending'
import { hasSeen, positionText } from './history'
import { hasKalahEnded, landKalah, mustPass, sowKalah, sweepKalah } from './kalah'
import { owareEnding, owareObjection, owarePits, playOware, sweepOware } from './oware'
import { boardObjection, type Objection } from './sowing'

/** Why the player to move may not sow a pit, or `undefined` if they may. */
export function objectionTo(state: MancalaState, pit: number): Objection | undefined {
  const { pits, turn } = state
  return (
    boardObjection(pits, turn, pit) ??
    (state.variant === 'oware' ? owareObjection(pits, turn, pit, state.rules) : undefined)
  )
}

/** The pits that may be sown, ascending. */
export function sowablePits(state: MancalaState): number[] {
  if (state.outcome !== null) return []
  return state.variant === 'kalah' ? filledPits(state.pits, state.turn) : owarePits(state.pits, state.turn, state.rules)
}

/** Ends the game. */
export function finish(draft: Draft<MancalaState>, outcome: MancalaOutcome, events?: MancalaEvent[]): MancalaState {
  events?.push({ type: 'gameOver', outcome })
  draft.outcome = outcome
  if (draft.variant === 'oware') draft.history = []
  return draft
}

function finishKalah(draft: Draft<KalahState>, events?: MancalaEvent[]): MancalaState {
  const { pits, turn, rules } = draft
  sweepKalah(pits, turn, rules, events)
  return finish(draft, judge(pits, 'empty-row'), events)
}

function pass(draft: Draft<KalahState>, events?: MancalaEvent[]): MancalaState {
  events?.push({ type: 'pass', player: draft.turn })
  draft.turn = opponentOf(draft.turn)
  return draft
}

function settleOware(draft: Draft<OwareState>, events?: MancalaEvent[]): MancalaState {
  const { pits, turn, rules, history } = draft
  const isRepeated = hasSeen(history, pits, turn)
  const reason = owareEnding(pits, turn, rules, { total: countStones(pits), quiet: history.length, isRepeated })
  if (reason === undefined) return draft
  sweepOware(pits, reason, rules, events)
  return finish(draft, judge(pits, reason), events)
}

/** A position as play goes on from it, or else the finished game. */
export function settle(state: MancalaState): MancalaState {
  const draft = copyState(state)
  if (draft.variant === 'oware') return settleOware(draft)
  if (hasKalahEnded(draft.pits, draft.turn, draft.rules)) return finishKalah(draft)
  return mustPass(draft.pits, draft.turn, draft.rules) ? pass(draft) : draft
}

function playKalahTurn(draft: Draft<KalahState>, pit: number, events?: MancalaEvent[]): MancalaState {
  const { pits, turn: player, rules } = draft
  draft.turn = landKalah(pits, player, sowKalah(pits, player, pit, rules, events), rules, events)
  if (hasKalahEnded(pits, draft.turn, rules)) return finishKalah(draft, events)
  if (mustPass(pits, draft.turn, rules)) return pass(draft, events)
  if (draft.turn === player) events?.push({ type: 'extraTurn', player })
  return draft
}

function playOwareTurn(draft: Draft<OwareState>, pit: number, events?: MancalaEvent[]): MancalaState {
  const { pits, turn: player, rules, history } = draft
  const left = positionText(pits, player)
  // Stones never leave a store, so no position from before a capture can come back.
  draft.history = playOware(pits, player, pit, rules, events) ? [] : [...history, left]
  draft.turn = opponentOf(player)
  return settleOware(draft, events)
}

/** Sows a legal pit, with all that follows. */
export function playTurn(state: MancalaState, pit: number, events?: MancalaEvent[]): MancalaState {
  const draft = copyState(state)
  draft.ply++
  return draft.variant === 'kalah' ? playKalahTurn(draft, pit, events) : playOwareTurn(draft, pit, events)
}
