/** The events of a step, worked out from the states on either side of it. Only `step` needs them. */

import type { BowlingEvent } from '../model/events'
import type { BowlingState } from '../model/state'
import { RULES } from '../model/variants'
import { ballsIn } from './card'
import { markFrame } from './frames'
import { rackAfter, SPARE, STRIKE } from './rack'
import { tally } from './scoring'
import { outcomeOf } from './standings'
import { turnOf } from './turn'

/** The ball that `player` bowled between the two states. */
export function announceBall(before: BowlingState, after: BowlingState, player: number, events: BowlingEvent[]): void {
  const rules = RULES[after.variant]
  const frame = before.players[player]!.frames.length
  const stored = ballsIn(after.players[player]!, frame)
  const { balls, marks } = markFrame(rules, frame, stored)
  const { cleared } = rackAfter(rules, frame, stored)
  const ball = balls.length - 1
  const bowled = balls[ball]!
  events.push({ type: 'roll', player, frame, ball, ...bowled, mark: marks[ball]! })
  if (bowled.foul) events.push({ type: 'foul', player, frame, ball, penalty: rules.foulPenalty })
  if (bowled.split) events.push({ type: 'split', player, frame, ball, standing: bowled.standing ?? null })
  if (cleared === STRIKE) events.push({ type: 'strike', player, frame, ball })
  if (cleared === SPARE) events.push({ type: 'spare', player, frame, ball })
}

/** What followed from a change to the card of `player`: new totals, then the next turn or the end. */
export function announceEffects(
  before: BowlingState,
  after: BowlingState,
  player: number,
  events: BowlingEvent[],
): void {
  const rules = RULES[after.variant]
  const old = tally(rules, before.players[player]!)
  const { points, settled } = tally(rules, after.players[player]!)
  for (let frame = 0, total = 0, oldTotal = 0; frame < settled; frame++) {
    const score = points[frame]!
    total += score
    oldTotal += old.points[frame]!
    if (frame >= old.settled || total !== oldTotal || score !== old.points[frame]) {
      events.push({ type: 'frameScored', player, frame, score, total })
    }
  }
  announceTurn(before, after, events)
}

/** The next turn, if another player or another frame is up, or the end of a game that was in play. */
export function announceTurn(before: BowlingState, after: BowlingState, events: BowlingEvent[]): void {
  if (after.turn === null) {
    if (before.turn !== null) events.push({ type: 'gameOver', outcome: outcomeOf(after)! })
  } else if (
    after.turn !== before.turn ||
    after.players[after.turn]!.frames.length !== before.players[after.turn]!.frames.length
  ) {
    events.push({ type: 'turn', ...turnOf(after)! })
  }
}
