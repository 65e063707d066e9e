import type { PlayerChoice } from '../model/options'
import type { BowlingState, Player } from '../model/state'
import { FRAMES, RULES, type Rules } from '../model/variants'
import { chosenPlayer } from '../play/choice'
import { toBall } from '../rules/ball'
import { framesOf } from '../rules/frames'
import { knownLeave, possibleLeaves, toPins } from '../rules/leaves'
import { knock, SPARE, STRIKE, setUp } from '../rules/rack'
import { scoreOf } from '../rules/scoring'
import { readGames } from './games'
import { average } from './handicap'

/** How often one leave came up after a first ball. */
export interface LeaveStats {
  /** Its pins, ascending. */
  readonly standing: readonly number[]
  /** How many times it was left. */
  readonly count: number
  /** How many of those became spares. */
  readonly converted: number
}

/** A bowler's record. A rate is from 0 to 1. A rate or an average is `null` when there was nothing to take it from. */
export interface Stats {
  /** The games that the bowler finished. The counts of racks and frames include unfinished games too. */
  readonly games: number
  /** The league average of the finished games. */
  readonly average: number | null
  /** The best scratch score among them. */
  readonly highGame: number | null
  /** The finished games with a strike or a spare in every frame. */
  readonly cleanGames: number
  /** The frames that ended with no rack cleared. Pins left by a fill ball do not open the tenth. */
  readonly opens: number
  /** What the first ball at a rack scored, on average and unrounded. */
  readonly firstBallAverage: number | null
  /** The most strikes in a row within one game. */
  readonly longestStrikeRun: number
  /** Racks cleared with the first ball. */
  readonly strikes: number
  /** Racks bowled at, of which the tenth has up to three. */
  readonly strikeChances: number
  /** `strikes` over `strikeChances`. */
  readonly strikeRate: number | null
  /** Racks cleared with the second ball. */
  readonly spares: number
  /** Racks that got a second ball. */
  readonly spareChances: number
  /** `spares` over `spareChances`. */
  readonly spareRate: number | null
  /** Spares of one pin. */
  readonly singlePinSpares: number
  /** Second balls at one pin. */
  readonly singlePinChances: number
  /** `singlePinSpares` over `singlePinChances`. */
  readonly singlePinRate: number | null
  /** Spares of a split. */
  readonly splitSpares: number
  /** Second balls at a split. */
  readonly splitChances: number
  /** `splitSpares` over `splitChances`. */
  readonly splitRate: number | null
  /** The leaves of first balls that were given with `standing`, the commonest first. */
  readonly leaves: readonly LeaveStats[]
}

/** How one rack went. */
interface Attempt {
  readonly first: number
  readonly split: boolean
  readonly single: boolean
  readonly leave: readonly number[] | null
  balls: number
  cleared: number
}

function attemptsOf(rules: Rules, { frames, current }: Player): Attempt[] {
  const attempts: Attempt[] = []
  for (const [frame, balls] of [...frames, current].entries()) {
    const rack = setUp(rules, frame)
    for (const ball of balls.map(toBall)) {
      const isFirst = rack.shot === 0
      const value = knock(rules, rack, ball)
      if (isFirst) {
        const bowled = balls.slice(0, rack.ball)
        const isOnePin = (mask: number): boolean => toPins(rules, mask).length === 1
        const single = rack.left === 1 || possibleLeaves(rules, rack, bowled).every(isOnePin)
        const leave = ball.standing && !ball.foul && !rack.cleared ? knownLeave(rules, rack, bowled) : null
        attempts.push({ first: value, split: ball.split, single, leave, balls: 0, cleared: 0 })
      }
      const attempt = attempts.at(-1)!
      attempt.balls++
      attempt.cleared = rack.cleared
    }
  }
  return attempts
}

function longestRun(attempts: readonly Attempt[]): number {
  let run = 0
  let longest = 0
  for (const { cleared } of attempts) {
    run = cleared === STRIKE ? run + 1 : 0
    longest = Math.max(longest, run)
  }
  return longest
}

function countLeaves(attempts: readonly Attempt[]): LeaveStats[] {
  const leaves = new Map<string, LeaveStats>()
  for (const { leave, cleared } of attempts) {
    if (!leave) continue
    const { count = 0, converted = 0 } = leaves.get(`${leave}`) ?? {}
    leaves.set(`${leave}`, { standing: leave, count: count + 1, converted: converted + Number(cleared === SPARE) })
  }
  return [...leaves.values()].sort((a, b) => b.count - a.count)
}

function ratio(part: number, whole: number): number | null {
  return whole ? part / whole : null
}

/** How many of the racks were cleared in `balls` balls, out of how many, and the rate. */
function conversions(racks: readonly Attempt[], balls: number): readonly [number, number, number | null] {
  const made = racks.filter(({ cleared }) => cleared === balls).length
  return [made, racks.length, ratio(made, racks.length)]
}

/**
 * One player's record over some games, finished or not. Every rack in the tenth counts: `X7/` is a strike and a
 * converted spare. The result can be given to `forecast` as it is.
 *
 * @throws `invalid-options` if `states` is not a list or a game has no such player; `invalid-state` if one is no game.
 * @example
 * ```ts
 * import { parseSheet } from '@parlor/bowling'
 * import { stats } from '@parlor/bowling/analysis'
 *
 * const { strikes, spareRate, opens } = stats([parseSheet('X 7/ 9- X -8 8/ -6 X X X7/')])
 * strikes // => 5
 * spareRate // => 0.5
 * opens // => 3
 * ```
 */
export function stats(states: readonly BowlingState[], choice?: PlayerChoice): Stats {
  const cards = readGames(states).map((state) => {
    const rules = RULES[state.variant]
    const player = chosenPlayer(state, choice)
    const kinds = framesOf(rules, player).map(({ kind }) => kind)
    return { kinds, attempts: attemptsOf(rules, player), score: scoreOf(rules, player), frames: player.frames.length }
  })
  const finished = cards.filter(({ frames }) => frames === FRAMES)
  const scores = finished.map(({ score }) => score)
  const racks = cards.flatMap(({ attempts }) => attempts)
  const tried = racks.filter(({ balls }) => balls > 1)
  const singles = tried.filter(({ single }) => single)
  const splits = tried.filter(({ split }) => split)
  const firstBalls = racks.reduce((sum, { first }) => sum + first, 0)
  const [strikes, strikeChances, strikeRate] = conversions(racks, STRIKE)
  const [spares, spareChances, spareRate] = conversions(tried, SPARE)
  const [singlePinSpares, singlePinChances, singlePinRate] = conversions(singles, SPARE)
  const [splitSpares, splitChances, splitRate] = conversions(splits, SPARE)
  return {
    games: finished.length,
    average: scores.length > 0 ? average(scores) : null,
    highGame: scores.length > 0 ? scores.reduce((best, score) => Math.max(best, score)) : null,
    cleanGames: finished.filter(({ kinds }) => kinds.every((kind) => kind === 'strike' || kind === 'spare')).length,
    opens: cards.flatMap(({ kinds }) => kinds).filter((kind) => kind === 'open').length,
    firstBallAverage: ratio(firstBalls, racks.length),
    longestStrikeRun: cards.reduce((longest, { attempts }) => Math.max(longest, longestRun(attempts)), 0),
    strikes,
    strikeChances,
    strikeRate,
    spares,
    spareChances,
    spareRate,
    singlePinSpares,
    singlePinChances,
    singlePinRate,
    splitSpares,
    splitChances,
    splitRate,
    leaves: countLeaves(racks),
  }
}
