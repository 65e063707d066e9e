import { checkState } from '@parlor/core/kit'
import { game } from './model/game'
import type { KindTally, Tally, WhackAMoleState } from './model/state'
import { tallyKinds } from './rules/kinds'

/** How a game has gone, in all and round by round. */
export interface WhackAMoleResults extends Tally {
  /** Each round that has started. A whack during a break counts towards the round before it. */
  readonly rounds: readonly Tally[]
  /** Each of the difficulty's kinds, in their order. */
  readonly kinds: readonly KindTally[]
  /** The share of whacks, from 0 to 1, that landed on a mole to be knocked out. `null` before the first whack. */
  readonly accuracy: number | null
  /** The most moles knocked out in a row, with no miss, blunder or escape between them. */
  readonly bestStreak: number
  /** The time from a mole's rise to the first whack on it, blunders aside. `null` until a mole is struck. */
  readonly reactionMs: {
    /** The quickest. */
    readonly best: number
    /** The middle one, or the mean of the middle two. */
    readonly median: number
  } | null
}

/** The sum of some tallies, without whatever else they hold. */
export function addUp(tallies: readonly Tally[]): Tally {
  const sum = (key: keyof Tally): number => tallies.reduce((total, tally) => total + tally[key], 0)
  return {
    score: sum('score'),
    outOf: sum('outOf'),
    whacks: sum('whacks'),
    hits: sum('hits'),
    misses: sum('misses'),
    escapes: sum('escapes'),
    blunders: sum('blunders'),
    avoided: sum('avoided'),
  }
}

/**
 * The statistics of a game, finished or not.
 *
 * @example
 * ```ts
 * import { createGame, results, tick, view, whack } from '@parlor/whack-a-mole'
 *
 * const game = tick(createGame({ seed: 1 }), 0)
 * const hole = view(game).holes.findIndex((mole) => mole !== null)
 * const { accuracy, reactionMs } = results(whack(game, { hole, at: 350 }))
 * accuracy // => 1
 * reactionMs // => { best: 350, median: 350 }
 * ```
 */
export function results(state: WhackAMoleState): WhackAMoleResults {
  checkState(game, state)
  const rounds = state.status === 'ready' ? [] : [...state.past, state.current]
  const total = addUp(rounds)
  const times = rounds.flatMap(({ reactions }) => reactions).sort((a, b) => a - b)
  const middle = (times.length - 1) / 2
  return {
    ...total,
    rounds: rounds.map((round) => addUp([round])),
    kinds: tallyKinds(state, rounds),
    accuracy: total.whacks > 0 ? (total.whacks - total.misses - total.blunders) / total.whacks : null,
    bestStreak: state.bestStreak,
    reactionMs:
      times.length > 0
        ? { best: times[0]!, median: (times[Math.floor(middle)]! + times[Math.ceil(middle)]!) / 2 }
        : null,
  }
}
