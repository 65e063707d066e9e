import { checkState, type Fields, readFields, readInteger, reject } from '@parlor/core/kit'
import { game } from '../model/game'
import type { PlayerChoice } from '../model/options'
import type { BowlingState, Player } from '../model/state'
import { RULES } from '../model/variants'
import { playerAt } from '../play/choice'
import { STRIKE } from '../rules/rack'
import { bestScoreOf, scoreOf, tally } from '../rules/scoring'
import { isGivenUp } from '../rules/standings'
import { type Branch, foldFutures } from './futures'
import { inWords } from './words'

/** A score to reach. */
export interface Goal extends PlayerChoice {
  /** The final scratch score, or better. */
  readonly target: number
}

/** A player to beat, whatever they bowl from here on. */
export interface RivalGoal extends PlayerChoice {
  /**
   * Another player's index. The target is one more than the best total that they can reach, both handicaps counted. Any
   * finished game beats a rival who has withdrawn without finishing.
   */
  readonly rival: number
}

/** What it takes to reach a score. */
export interface Needed {
  /** `'certain'` if misses from here on would do (five-pin fouls aside); `'out-of-reach'` if strikes would not. */
  readonly status: 'certain' | 'possible' | 'out-of-reach'
  /**
   * The least demanding counts that finish the player's game at the target or above: the fewest strikes, then the
   * fewest other cleared racks, then the fewest pins besides, as early as can be. So `0, 10` stands for any spare.
   * `null` if it is out of reach.
   */
  readonly balls: readonly number[] | null
  /** The same in English, such as `'a strike, then 7'`. Its wording may change. */
  readonly text: string
}

/** For each number of points, the least effort that gains as many or more, and the branch that begins it. */
interface Plan {
  readonly effort: readonly number[]
  readonly first: readonly Branch<Plan>[]
}

/** By the balls that a clear took. No game has 1,000 pins or 100 racks, so each kind of effort outweighs the next. */
const CLEAR_EFFORT = [0, 100_000, 1000, 1000]

function bestPlan(branches: readonly Branch<Plan>[]): Plan {
  const effort: number[] = []
  const first: Branch<Plan>[] = []
  for (const branch of branches) {
    const { pins, gain, cleared, rest } = branch
    // The pins of a spare cost nothing more, so the ball before it is asked for only what the bonuses need.
    const cost = CLEAR_EFFORT[cleared]! + (cleared > STRIKE ? 0 : pins)
    for (let points = 0; points < gain + rest.effort.length; points++) {
      const total = cost + rest.effort[Math.max(0, points - gain)]!
      if (points === effort.length || total <= effort[points]!) {
        effort[points] = total
        first[points] = branch
      }
    }
  }
  return { effort, first }
}

function readTarget(state: BowlingState, player: Player, { target, rival }: Fields<'target' | 'rival'>): number {
  if (rival === undefined) return readInteger(target, 'target')
  if (target !== undefined) reject(target, 'target', 'left out when there is a rival', { reason: 'target-and-rival' })
  const other = playerAt(state, rival, 'rival')
  if (other === player) reject(rival, 'rival', 'another player', { reason: 'own-rival' })
  if (isGivenUp(other) !== isGivenUp(player)) return isGivenUp(other) ? 0 : Infinity
  return bestScoreOf(RULES[state.variant], other) + other.handicap + 1 - player.handicap
}

/**
 * Whether a player can still reach a score or beat a rival, and the least that it takes.
 *
 * @param goal - A scratch `target` to reach, or the index of a `rival` to beat. `player` says who is to do it, 0 by default.
 * @throws `invalid-options` if `target` is not a whole number, is given beside `rival`, or there is no such player.
 * @example
 * ```ts
 * import { parseSheet } from '@parlor/bowling'
 * import { needed } from '@parlor/bowling/analysis'
 *
 * const game = parseSheet('X X X X X X X X X')
 * needed(game, { target: 284 }) // => { status: 'possible', balls: [10, 7, 0], text: 'a strike, then 7' }
 * needed(game, { target: 301 }).status // => 'out-of-reach'
 * needed(parseSheet('Ann: X X X X X X X X X\nBo: X X X X X X X X X 9-'), { rival: 1 }).text // => '8 and a spare'
 * ```
 */
export function needed(state: BowlingState, goal: Goal | RivalGoal): Needed {
  checkState(game, state)
  const fields = readFields(goal, '', ['target', 'rival', 'player'])
  const rules = RULES[state.variant]
  const player = playerAt(state, fields.player)
  const target = readTarget(state, player, fields)
  const { gross, penalty } = tally(rules, player)
  const isCertain = scoreOf(rules, player) >= target
  let points = isCertain ? 0 : target + penalty - gross
  let plan = foldFutures<Plan>(rules, player, { effort: [0], first: [] }, bestPlan)
  if (points >= plan.effort.length) return { status: 'out-of-reach', balls: null, text: 'out of reach' }

  const balls: number[] = []
  for (let branch = plan.first[points]; branch; branch = plan.first[points]) {
    balls.push(branch.pins)
    points = Math.max(0, points - branch.gain)
    plan = branch.rest
  }
  if (isCertain) return { status: 'certain', balls, text: 'nothing more' }
  return { status: 'possible', balls, text: inWords(rules, player, balls) }
}
