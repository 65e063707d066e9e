import { readFields, readName, reject } from '@parlor/core/kit'
import type { PlayerChoice } from '../model/options'
import type { BowlingState, Player } from '../model/state'
import { FRAMES, RULES, type Rules } from '../model/variants'
import { playerAt } from '../play/choice'
import { toBall } from '../rules/ball'
import { bowlerIn } from '../rules/card'
import { framesOf } from '../rules/frames'
import { knownLeave, possibleLeaves, toPins } from '../rules/leaves'
import { knock, SPARE, STRIKE, setUp } from '../rules/rack'
import { scoreOf } from '../rules/scoring'
import { mapGames } from './games'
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
  /** The games that the bowler finished alone. The counts of racks and frames include unfinished and Baker games too. */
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

/** A bowler to follow from game to game. */
export interface BowlerChoice {
  /** A player's name, or one in a Baker lineup, exactly as the games have it. Of namesakes in a game, it is the first. */
  readonly name: string
}

/** A bowler's frames on one card. */
interface Share {
  readonly player: Player
  readonly owns: (frame: number) => boolean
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

function attemptsOf(rules: Rules, { player: { frames, current }, owns }: Share): Attempt[] {
  const attempts: Attempt[] = []
  for (const [frame, balls] of [...frames, current].entries()) {
    if (!owns(frame)) continue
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

/** What finds the chosen bowler's frames in a game. */
function readChosen(choice: unknown = {}): (state: BowlingState) => Share | undefined {
  const fields = readFields(choice, '', ['player', 'name'])
  if (fields.name === undefined) return (state) => ({ player: playerAt(state, fields.player), owns: () => true })
  if (fields.player !== undefined)
    reject(fields.player, 'player', 'left out when there is a name', { reason: 'player-and-name' })
  const name = readName(fields.name, 'name')
  return ({ players }) => {
    const player = players.find((card) => card.name === name || card.lineup?.includes(name))
    const lineup = player?.lineup?.includes(name) && player.lineup
    return player && { player, owns: (frame) => !lineup || bowlerIn(lineup, frame) === name }
  }
}

/**
 * One bowler's record over some games, finished or not. Choose them by `name`, which follows them through any order,
 * absence or Baker lineup; a `player` index is the same bowler only while the order stays the same. Every rack in the
 * tenth counts: `X7/` is a strike and a converted spare. Baker frames count as racks and frames, and never as games.
 * The result can be given to `forecast` as it is.
 *
 * @param states - The games to count, finished or not.
 * @param choice - A `name` to follow from game to game, or a `player` index, 0 by default.
 * @throws `invalid-options` if `states` is not a list or a game has no player of that index; `invalid-state` if one is
 * no game; `too-large` past 100,000 games.
 * @example
 * ```ts
 * import { parseSheet } from '@parlor/bowling'
 * import { stats } from '@parlor/bowling/analysis'
 *
 * const games = [parseSheet('Bo: 9-\nAnn: X 7/ 9- X -8 8/ -6 X X X7/'), parseSheet('Bo: X')]
 * const { strikes, spareRate, opens } = stats(games, { name: 'Ann' })
 * strikes // => 5
 * spareRate // => 0.5
 * opens // => 3
 * ```
 */
export function stats(states: readonly BowlingState[], choice?: BowlerChoice | PlayerChoice): Stats {
  const shareOf = readChosen(choice)
  const cards = mapGames(states, (state) => {
    const share = shareOf(state)
    if (!share) return []
    const { player, owns } = share
    const rules = RULES[state.variant]
    const kinds = framesOf(rules, player).flatMap(({ kind }, frame) => (owns(frame) ? kind : []))
    const isGame = player.frames.length === FRAMES && !player.lineup
    return { kinds, attempts: attemptsOf(rules, share), score: scoreOf(rules, player), isGame }
  }).flat()
  const finished = cards.filter(({ isGame }) => isGame)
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
