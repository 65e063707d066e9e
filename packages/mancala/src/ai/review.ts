import { type Moment, timeline } from '@parlor/core'
import { engine, type MancalaRecord } from '../engine'
import type { MancalaAction, SowAction } from '../model/actions'
import type { Player } from '../model/state'
import { firstPitOf } from '../rules/board'
import { type TogyzkumalakRecord, engine as togyzkumalak } from '../togyzkumalak/engine'
import { bestOf, deepen, resultOf } from './deepening'
import { offsetsOf, type Playable } from './games'
import { type Plan, readLimits, type SearchLimits } from './limits'
import type { SearchResult } from './result'

/** One sowing of a game, beside the best that there was. */
export interface ReviewedMove {
  /** Where it is in `record.actions`. */
  readonly index: number
  /** Who made it. */
  readonly player: Player
  /** The move that was made. */
  readonly action: SowAction
  /** The final margin in stones that the player could expect after it, as in a {@link SearchResult}. */
  readonly value: number
  /** The best move. If the one that was made is as good as any, it is that one. */
  readonly best: SearchResult
  /** The stones given away: `best.value` less `value`, and never below 0. */
  readonly loss: number
}

/** What {@link review} finds. */
export interface Review {
  /** Every sowing, in order. A resignation has no entry. */
  readonly moves: readonly ReviewedMove[]
}

function reviewMove(state: Playable, pit: number, index: number, plan: Plan): ReviewedMove {
  const played = pit - firstPitOf(state.pits, state.turn)
  const findings = deepen(state, { pits: offsetsOf(state), wanted: [played] }, plan)
  const rating = findings.ratings.find((other) => other.pit === played)!
  const top = bestOf(state, findings)
  const made = resultOf(state, findings, rating, top.exact)
  const best = rating.score === findings.ratings[0]!.score ? made : top
  const { action, value } = made
  return { index, player: state.turn, action, value, best, loss: Math.max(0, best.value - value) }
}

/**
 * Judges every sowing of a recorded game, of either engine, against the best move at the same depth. The limits are for
 * each move, not for the whole game, and a level makes no slips here. The call blocks, so run it in a worker.
 *
 * @param record - From `store.save()` or `parseGame`.
 * @throws `invalid-record` or `too-large`, as `replay` does; `invalid-options` for bad limits.
 * @example
 * ```ts
 * import { createStore, engine } from '@parlor/mancala'
 * import { review } from '@parlor/mancala/ai'
 *
 * const store = createStore(engine, { pitsPerSide: 3, stonesPerPit: 2 })
 * store.dispatch({ type: 'sow', pit: 0 })
 *
 * const [first] = review(store.save()).moves
 * first?.best.value // => 4
 * first?.best.action // => { type: 'sow', pit: 1 }
 * ```
 */
export function review(record: MancalaRecord | TogyzkumalakRecord, limits: SearchLimits = {}): Review {
  const plan = readLimits(limits)
  const moments: Iterable<Moment<Playable, MancalaAction, unknown>> =
    record?.game === 'togyzkumalak' ? timeline(togyzkumalak, record) : timeline(engine, record)
  const moves: ReviewedMove[] = []
  let before: Playable | undefined
  for (const { state, action } of moments) {
    // Only a game's last action can be a resignation, so the sowings so far give the index.
    if (action?.type === 'sow') moves.push(reviewMove(before!, action.pit, moves.length, plan))
    before = state
  }
  return { moves }
}
