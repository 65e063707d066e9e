import type { Card, Player } from '../model/state'
import { BALLS_COUNTED, FRAMES, type Rules, TENTH } from '../model/variants'
import { ballsIn, isDone, withBall } from './card'
import { knock, rackAfter, setUp } from './rack'

/** What a card adds up to so far. */
export interface Tally {
  /** Each frame's pins and bonus so far. */
  readonly points: readonly number[]
  /** How many frames, from the first, can no longer change. */
  readonly settled: number
  /** The sum of `points`. */
  readonly gross: number
  /** What fouls have cost. */
  readonly penalty: number
  /** How many bonus balls the last finished frame, and the one before it, still wait for. */
  readonly owedToLast: number
  readonly owedToPrevious: number
}

/** The one scorer. A frame that clears its rack counts three balls: its own, and as many bonus balls as that leaves. */
export function tally(rules: Rules, player: Card): Tally {
  const finished = player.frames.length
  const points = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  let penalty = 0
  let owedToLast = 0
  let owedToPrevious = 0
  for (let frame = 0; frame <= finished; frame++) {
    const balls = ballsIn(player, frame)
    const rack = setUp(rules, frame)
    let first = 0
    for (let index = 0; index < balls.length; index++) {
      const ball = balls[index]!
      const value = knock(rules, rack, ball)
      if (index === 0) first = value
      if (typeof ball !== 'number' && ball.foul) penalty += rules.foulPenalty
      points[frame]! += value
      if (owedToLast) {
        points[frame - 1]! += value
        owedToLast--
      }
      if (owedToPrevious) {
        points[frame - 2]! += value
        owedToPrevious--
      }
    }
    if (rack.earned) {
      const bonusBalls = BALLS_COUNTED - rack.earned
      if (!rules.carries) points[frame]! += first * bonusBalls
      else if (frame < TENTH) {
        owedToPrevious = owedToLast
        owedToLast = bonusBalls
      }
    }
  }
  let gross = 0
  for (let frame = 0; frame < FRAMES; frame++) gross += points[frame]!
  const settled = finished - (owedToPrevious ? 2 : owedToLast ? 1 : 0)
  return { points, settled, gross, penalty, owedToLast, owedToPrevious }
}

/** The scratch score. */
export function scoreOf(rules: Rules, player: Card): number {
  const { gross, penalty } = tally(rules, player)
  return Math.max(0, gross - penalty)
}

/** The final score if every ball from now on clears the deck. */
export function bestScoreOf(rules: Rules, player: Player): number {
  let card = player
  while (!isDone(card)) {
    const rack = rackAfter(rules, card.frames.length, card.current)
    const pins = knock(rules, rack, rack.left)
    card = withBall(card, pins, rack.done)
  }
  return scoreOf(rules, card)
}
