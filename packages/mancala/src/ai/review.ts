import { type Moment, RuleError, timeline } from '@parlor/core'
import { figure } from '@parlor/core/internal'
import { checkLimit } from '@parlor/core/kit'
import { engine, type MancalaRecord } from '../engine'
import type { MancalaAction, SowAction } from '../model/actions'
import type { Player } from '../model/state'
import { firstPitOf } from '../rules/board'
import { type TogyzkumalakRecord, engine as togyzkumalak } from '../togyzkumalak/engine'
import { Budget } from './budget'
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

const MAX_ACTIONS = 50_000
/** The work of a whole review, unless the caller says what each move may take. */
const REVIEW_NODES = 10_000_000

function refuseReview(): never {
  const message = `This game takes more than ${figure(REVIEW_NODES)} nodes to review. To go on regardless, set nodes for each move.`
  throw new RuleError('too-large', message, 'nodes', { reason: 'too-long-to-review', params: { limit: REVIEW_NODES } })
}

function reviewMove(state: Playable, pit: number, index: number, plan: Plan, budget: Budget): ReviewedMove {
  const played = pit - firstPitOf(state.pits, state.turn)
  const findings = deepen(state, { pits: offsetsOf(state), wanted: [played] }, plan, budget)
  const rating = findings.ratings.find((other) => other.pit === played)!
  const top = bestOf(state, findings)
  const made = resultOf(state, findings, rating, top.exact)
  const best = rating.score === findings.ratings[0]!.score ? made : top
  const { action, value } = made
  return { index, player: state.turn, action, value, best, loss: Math.max(0, best.value - value) }
}

/**
 * Judges every sowing of a recorded game, of either engine, against the best move at the same depth. The call blocks, so run it in a worker.
 *
 * @param record - From `store.save()` or `parseGame`.
 * @param limits - For each move. A level makes no slips here. Without `nodes` or `timeMs`, the moves also share 10 million
 * nodes, so each move of a very long game is searched less deeply.
 * @throws `invalid-record` or `too-large`, as `replay` does; `too-large` past 50,000 actions, or if the shared nodes cannot
 * try each move once; `invalid-options` for bad limits.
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
  checkLimit(record?.actions?.length, MAX_ACTIONS, 'actions', 'actions in a review')
  const moments: Iterable<Moment<Playable, MancalaAction, unknown>> =
    record?.game === 'togyzkumalak' ? timeline(togyzkumalak, record) : timeline(engine, record)
  const moves: ReviewedMove[] = []
  let before: Playable | undefined
  let left = limits.nodes === undefined && limits.timeMs === undefined ? REVIEW_NODES : Infinity
  for (const { state, action } of moments) {
    if (action?.type === 'sow') {
      if (left < 1) refuseReview()
      // Only a game's last action can be a resignation, so the sowings so far give the index.
      const index = moves.length
      const nodes = Math.min(plan.nodes, Math.ceil(left / (record.actions.length - index)))
      const budget = new Budget()
      moves.push(reviewMove(before!, action.pit, index, { ...plan, nodes }, budget))
      left -= budget.nodes
    }
    before = state
  }
  return { moves }
}
