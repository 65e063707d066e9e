import type { MancalaEvent } from '../model/events'
import type { KalahState } from '../model/state'
import { capture, isInRow, isRowEmpty, opponentOf, storeOf } from './board'
import { finish, judge, sweep } from './ending'

/** The same state if play goes on, or else the finished game. */
export function settleKalah(state: KalahState, events?: MancalaEvent[]): KalahState {
  const { pits, turn, rules } = state
  const isStuck = isRowEmpty(pits, turn)
  if (!isStuck && (rules.end === 'no-move' || !isRowEmpty(pits, opponentOf(turn)))) return state
  const finisher = isStuck ? turn : opponentOf(turn)
  const final =
    rules.leftovers === 'uncounted' ? pits : sweep(pits, rules.leftovers === 'finisher' ? finisher : undefined, events)
  return finish(state, final, judge(final, 'empty-row'), events)
}

/** Plays a pit that is known to be legal. */
export function sowKalah(state: KalahState, pit: number, events?: MancalaEvent[]): KalahState {
  const { turn: player, rules, players } = state
  const pits = state.pits.slice()
  const skipped = storeOf(pits, opponentOf(player))
  const path: number[] | undefined = events && []

  let last = pit
  let hand = pits[pit]!
  pits[pit] = 0
  while (hand > 0) {
    if (++last === pits.length) last = 0
    if (last === skipped) continue
    pits[last]!++
    hand--
    path?.push(last)
  }
  events?.push({ type: 'sow', player, pit, path: path! })

  const endsInEmptyPit = pits[last] === 1 && isInRow(pits, player, last)
  if (endsInEmptyPit) {
    const opposite = pits.length - 2 - last
    if (pits[opposite] !== 0) capture(pits, player, [last, opposite], events)
    else if (rules.emptyCapture) capture(pits, player, [last], events)
  }

  const store = storeOf(pits, player)
  const turn = last === store ? player : opponentOf(player)
  const ply = state.ply + 1
  // Spelt out because a literal is several times faster than a spread, and this is the hot path.
  const sown: KalahState = {
    game: 'mancala',
    version: 1,
    variant: 'kalah',
    rules,
    players,
    pits,
    turn,
    ply,
    outcome: null,
  }
  // Only a capture or a move from the last pit can empty a row, but under `no-move` one may have been empty already.
  const mayEnd = endsInEmptyPit || pit + 1 === store || rules.end === 'no-move'
  const next = mayEnd ? settleKalah(sown, events) : sown
  if (turn === player && next.outcome === null) events?.push({ type: 'extraTurn', player })
  return next
}
