/**
 * The usual Kalah move in one function, with no events. It is a second copy of the sowing and the capture, kept because
 * `sow` takes about a sixth less time with it. `kalah.test.ts` holds it to the first.
 */
import { copyState } from '../../model/copy'
import type { KalahRules, KalahState, MancalaState, Player } from '../../model/state'
import { hasKalahEnded } from '../kalah'

/** It knows `emptyCapture`, and leaves the end of the game, and so `end` and `leftovers`, to the first copy. */
function isKnown({ capture, evenCapture, keepOne, pass, relay }: KalahRules): boolean {
  return capture !== false && !evenCapture && !keepOne && !pass && !relay
}

/** The state after a move, or `undefined` if the move is illegal, ends the game or is under other switches. */
export function quickTurn(state: KalahState, pit: number): MancalaState | undefined {
  const { rules, turn } = state
  const { length } = state.pits
  const width = (length >> 1) - 1
  const store = turn === 0 ? width : length - 1
  const skipped = turn === 0 ? length - 1 : width
  if (!isKnown(rules) || pit < store - width || pit >= store || state.pits[pit] === 0) return undefined
  const draft = copyState(state)
  const { pits } = draft
  let hand = pits[pit]!
  let last = pit
  pits[pit] = 0
  while (hand > 0) {
    if (++last === length) last = 0
    if (last === skipped) continue
    pits[last]!++
    hand--
  }
  const opposite = 2 * width - last
  if (pits[last] === 1 && last >= store - width && last < store && (pits[opposite] !== 0 || rules.emptyCapture)) {
    pits[store]! += 1 + pits[opposite]!
    pits[last] = 0
    pits[opposite] = 0
  }
  if (last !== store) draft.turn = (1 - turn) as Player
  draft.ply++
  return hasKalahEnded(pits, draft.turn, rules) ? undefined : draft
}
