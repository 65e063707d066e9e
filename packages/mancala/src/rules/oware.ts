import type { MancalaEvent } from '../model/events'
import type { EndReason, OwareState, Player } from '../model/state'
import { capture, countStones, filledPits, isInRow, isRowEmpty, opponentOf, scoresOf, storeOf } from './board'
import { finish, judge, sweep } from './ending'
import { formatPosition } from './position'

/** The moves without a capture that end a game. It bounds `history`. */
export const MAX_QUIET_MOVES = 1000

interface Sowing {
  /** A fresh board, with the stones sown and nothing captured yet. */
  readonly pits: number[]
  readonly path: readonly number[]
  /** The run of twos and threes that the last stone ends, from there backwards. */
  readonly run: readonly number[]
  /** Whether that run is all that the opponent has. */
  readonly isGrandSlam: boolean
}

function scatter(before: readonly number[], player: Player, pit: number): Sowing {
  const pits = before.slice()
  const opponent = opponentOf(player)
  const path: number[] = []
  let last = pit
  while (pits[pit] !== 0) {
    last = (last + 1) % pits.length
    if (last === pit || last === storeOf(pits, 0) || last === storeOf(pits, 1)) continue
    pits[pit]!--
    pits[last]!++
    path.push(last)
  }
  const run: number[] = []
  for (; isInRow(pits, opponent, last) && (pits[last] === 2 || pits[last] === 3); last--) run.push(last)
  return { pits, path, run, isGrandSlam: run.length > 0 && run.length === filledPits(pits, opponent).length }
}

/** Why one of the mover's filled pits may not be sown, or `undefined` if it may. */
export function objectionTo({ pits, turn, rules }: OwareState, pit: number): string | undefined {
  if (isRowEmpty(pits, opponentOf(turn)) && pit + pits[pit]! < storeOf(pits, turn)) {
    return 'does not feed the empty row opposite'
  }
  if (rules.grandSlam === 'illegal' && scatter(pits, turn, pit).isGrandSlam) {
    return 'would capture the whole row opposite'
  }
  return undefined
}

/** The pits that may be sown, ascending. */
export function owarePits(state: OwareState): number[] {
  return filledPits(state.pits, state.turn).filter((pit) => objectionTo(state, pit) === undefined)
}

function reasonToEnd(state: OwareState): EndReason | undefined {
  if (Math.max(...scoresOf(state.pits)) * 2 > countStones(state.pits)) return 'majority'
  if (owarePits(state).length === 0) return 'no-move'
  if (state.history.includes(formatPosition(state))) return 'repetition'
  return state.history.length >= MAX_QUIET_MOVES ? 'move-limit' : undefined
}

/** The same state if play goes on, or else the finished game. */
export function settleOware(state: OwareState, events?: MancalaEvent[]): OwareState {
  const reason = reasonToEnd(state)
  if (reason === undefined) return state
  const final = sweep(state.pits, undefined, events)
  return finish(state, final, judge(final, reason), events)
}

/** Plays a pit that is known to be legal. */
export function sowOware(state: OwareState, pit: number, events?: MancalaEvent[]): OwareState {
  const player = state.turn
  const { pits, path, run, isGrandSlam } = scatter(state.pits, player, pit)
  events?.push({ type: 'sow', player, pit, path })
  const captures = run.length > 0 && (!isGrandSlam || state.rules.grandSlam === 'capture')
  if (captures) capture(pits, player, run, events)
  // Stones never leave a store, so no position from before a capture can come back.
  const history = captures ? [] : [...state.history, formatPosition(state)]
  return settleOware({ ...state, pits, turn: opponentOf(player), ply: state.ply + 1, history }, events)
}
