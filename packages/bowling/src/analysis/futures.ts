/**
 * Every way to finish a card, as a small graph. Two cards have the same future when they are at the same point of the
 * same frame and owe the same bonuses, which folds some 10¹⁸ games into a few hundred positions.
 */

import type { Player } from '../model/state'
import type { Rules } from '../model/variants'
import { isDone, withBall } from '../rules/card'
import { legalCounts } from '../rules/leaves'
import { knock, pinsOf, rackAfter } from '../rules/rack'
import { tally } from '../rules/scoring'

/** A fair ball that could come next. */
export interface Branch<Value> {
  readonly pins: number
  /** What it adds to the score, bonuses included. */
  readonly gain: number
  /** In how many balls it clears its rack; 0 if it does not. */
  readonly cleared: number
  /** The value of the position that it leads to. */
  readonly rest: Value
}

/**
 * Works back from the end of the game to the card as it is. `combine` gives a position's value from its branches, in
 * ascending order of pins, and from the number of balls already bowled at the rack; it is called once a position.
 */
export function foldFutures<Value>(
  rules: Rules,
  player: Player,
  end: Value,
  combine: (branches: readonly Branch<Value>[], shot: number) => Value,
): Value {
  const known = new Map<string, Value>()

  function visit(card: Player): Value {
    const frame = card.frames.length
    if (isDone(card)) return end
    const { gross, owedToLast, owedToPrevious } = tally(rules, card)
    const key = [frame, owedToLast, owedToPrevious, card.current.map(pinsOf)].join()
    const seen = known.get(key)
    if (seen) return seen
    const before = rackAfter(rules, frame, card.current)
    const branches = legalCounts(rules, before, card.current).map((pins) => {
      const rack = { ...before }
      knock(rules, rack, pins)
      const next = withBall(card, pins, rack.done)
      return { pins, gain: tally(rules, next).gross - gross, cleared: rack.cleared, rest: visit(next) }
    })
    const value = combine(branches, before.shot)
    known.set(key, value)
    return value
  }

  return visit(player)
}
