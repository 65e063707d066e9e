import { createRng, draw, type Random } from '@parlor/core'
import { gameOver } from '@parlor/core/internal'
import type { MancalaState } from '../model/state'
import { positionText } from '../rules/history'
import type { TogyzkumalakState } from '../togyzkumalak/model/state'
import { bestOf, deepen, type Findings, resultOf } from './deepening'
import { LEAD_ALONE } from './evaluation/choice'
import { checkPlayable, offsetsOf, type Playable } from './games'
import { levelsFor } from './levels'
import { type Plan, readLimits, type SearchLimits } from './limits'
import type { SearchResult } from './result'
import { UNIT } from './score'

/** Runs `choose` on the shuffled legal pits. The position goes into the seed, so one seed varies through a game. */
function withChance<T>(state: Playable, plan: Plan, choose: (pits: number[], r: Random) => T): T {
  const rng = createRng(`${createRng(plan.seed)} ${positionText(state.pits, state.turn)}`)
  return draw(rng, (r) => choose(r.shuffle(offsetsOf(state)), r))[0]
}

/** The move that looks best once each is overrated by up to `blur` stones. A slip is not exact. */
function misjudge(state: Playable, findings: Findings, blur: number, r: Random): SearchResult {
  const { ratings } = findings
  const looks = ratings.map(({ score }) => score + blur * UNIT * r.float())
  const chosen = ratings[looks.indexOf(Math.max(...looks))]!
  const exact = chosen.score === ratings[0]!.score && ratings.every(({ isProven }) => isProven)
  return resultOf(state, findings, chosen, exact)
}

/**
 * Chooses a move, in any game of the package and under any switches. It plays to win, and then for the margin.
 * However tight the limits, the move is legal. The same state and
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
export function bestMove(state: MancalaState | TogyzkumalakState, limits: SearchLimits = {}): SearchResult {
  checkPlayable(state)
  const plan = readLimits(limits, levelsFor(state))
  if (state.outcome !== null) throw gameOver()
  return withChance(state, plan, (pits, r) => {
    if (plan.blur === 0) return bestOf(state, deepen(state, { pits, wanted: [] }, plan))
    // A level that slips also counts only the stores, as a beginner does.
    return misjudge(state, deepen(state, { pits, wanted: pits, weights: LEAD_ALONE }, plan), plan.blur, r)
  })
}

/**
 * Rates every legal move, best first, all to the same depth. A certain win comes before any other move, even one with a
 * greater `value`. The limits are for the whole call, and a level sets only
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
export function analyze(state: MancalaState | TogyzkumalakState, limits: SearchLimits = {}): SearchResult[] {
  checkPlayable(state)
  const plan = readLimits(limits)
  if (state.outcome !== null) return []
  const findings = withChance(state, plan, (pits) => deepen(state, { pits, wanted: pits }, plan))
  return findings.ratings.map((rating) => resultOf(state, findings, rating, rating.isProven))
}
