import { createRng, draw, type Random } from '@parlor/core'
import { checkPlaying, checkState } from '@parlor/core/kit'
import { game } from '../model/game'
import type { MancalaState } from '../model/state'
import { firstPitOf } from '../rules/board'
import { positionText } from '../rules/history'
import { sowablePits } from '../rules/turn'
import { deepen } from './deepening'
import { type Plan, readLimits, type SearchLimits } from './limits'
import type { SearchResult } from './result'

/** Runs `choose` on the shuffled legal pits. The position goes into the seed, so one seed varies through a game. */
function withChance<T>(state: MancalaState, plan: Plan, choose: (pits: number[], r: Random) => T): T {
  const offsets = sowablePits(state).map((pit) => pit - firstPitOf(state.pits, state.turn))
  const rng = createRng(`${createRng(plan.seed)} ${positionText(state.pits, state.turn)}`)
  return draw(rng, (r) => choose(r.shuffle(offsets), r))[0]
}

/** The move that looks best once each is overrated by up to `blur` stones. A slip is not exact. */
function misjudge(results: readonly SearchResult[], blur: number, r: Random): SearchResult {
  const looks = results.map(({ value }) => value + blur * r.float())
  const chosen = results[looks.indexOf(Math.max(...looks))]!
  return { ...chosen, exact: chosen.value === results[0]!.value && results.every(({ exact }) => exact) }
}

/**
 * Chooses a move, in either game and under any rules. However tight the limits, the move is legal. The same state and
 * limits give the same result unless `timeMs` is given. The call blocks, so run a long search in a worker: the
 * arguments and the result are plain JSON.
 *
 * @returns The move. `exact` says that it is proven to be a best one, and `value` to be what the position is worth.
 * @throws `invalid-options` for bad limits; `game-over` if there is no move to make.
 * @example
 * ```ts
 * import { createGame, sow } from '@parlor/mancala'
 * import { bestMove } from '@parlor/mancala/ai'
 *
 * const game = createGame({ variant: 'oware' })
 * const { action } = bestMove(game, { level: 'medium', seed: 'game 12' })
 * sow(game, action).turn // => 1
 * ```
 */
export function bestMove(state: MancalaState, limits: SearchLimits = {}): SearchResult {
  checkState(game, state)
  const plan = readLimits(limits)
  checkPlaying(game, state)
  return withChance(state, plan, (pits, r) =>
    plan.blur > 0 ? misjudge(deepen(state, pits, plan, 'all'), plan.blur, r) : deepen(state, pits, plan, 'best')[0]!,
  )
}

/**
 * Rates every legal move, best first, all to the same depth. The limits are for the whole call, and a level sets only
 * how far it looks: it makes no slips here. A finished game gives an empty list.
 *
 * @throws `invalid-options` for bad limits.
 * @example
 * ```ts
 * import { createGame } from '@parlor/mancala'
 * import { analyze } from '@parlor/mancala/ai'
 *
 * const moves = analyze(createGame({ pitsPerSide: 3, stonesPerPit: 2 }))
 * moves.length // => 3
 * moves.every((move) => move.exact) // => true
 * moves[0]?.value // => 4
 * ```
 */
export function analyze(state: MancalaState, limits: SearchLimits = {}): SearchResult[] {
  checkState(game, state)
  const plan = readLimits(limits)
  return state.outcome === null ? withChance(state, plan, (pits) => deepen(state, pits, plan, 'all')) : []
}
