/** Which pins may be standing. A set of pins is a bit mask, with pin 1 in the lowest bit. */

import type { StoredBall } from '../model/state'
import { isWeighted, type Rules } from '../model/variants'
import { isVoid, pinsOf, type Rack } from './rack'

/** What the next ball of a frame faces. */
export interface NextBall {
  /** From 0 to 9. */
  readonly frame: number
  /** Its index in the frame. */
  readonly ball: number
  /** How many pins are standing, or their worth in five-pin. */
  readonly pinsLeft: number
  /** Their numbers, ascending, or `null` where a bare count left them unknown. */
  readonly standing: readonly number[] | null
  /** Every count that can be bowled, ascending. */
  readonly counts: readonly number[]
}

export function toMask(pins: readonly number[]): number {
  return pins.reduce((mask, pin) => mask | (1 << (pin - 1)), 0)
}

export function toPins(rules: Rules, mask: number): number[] {
  return rules.values.map((_, index) => index + 1).filter((pin) => (mask >> (pin - 1)) & 1)
}

export function worth(rules: Rules, mask: number): number {
  return rules.values.reduce((sum, value, index) => sum + ((mask >> index) & 1) * value, 0)
}

/** Every part of any of `masks` that is worth exactly `left`. */
function partsWorth(rules: Rules, masks: readonly number[], left: number): number[] {
  const parts: number[] = []
  for (let part = 0; part < 1 << rules.values.length; part++) {
    if (masks.some((mask) => (part & mask) === part) && worth(rules, part) === left) parts.push(part)
  }
  return parts
}

/**
 * Sets of pins, one of which holds all those standing. Where pins differ in worth, each is an exact possibility: a
 * five-pin 5 is the head pin, or a 2 and a 3. Otherwise there is one, the last leave known, of which any may be up.
 */
export function possibleLeaves(rules: Rules, rack: Rack, balls: readonly StoredBall[]): number[] {
  let masks = [(1 << rules.values.length) - 1]
  let left = rules.rack
  for (const ball of balls.slice(rack.ball - rack.shot)) {
    if (isVoid(rules, ball)) continue
    left -= pinsOf(ball)
    if (typeof ball !== 'number' && ball.standing) masks = [toMask(ball.standing)]
    else if (isWeighted(rules)) masks = partsWorth(rules, masks, left)
  }
  return masks
}

/** The counts that the ball after `balls` can have, ascending. */
export function legalCounts(rules: Rules, rack: Rack, balls: readonly StoredBall[]): number[] {
  const counts: number[] = []
  const masks = possibleLeaves(rules, rack, balls)
  for (let count = 0; count <= rack.left; count++) {
    if (!isWeighted(rules) || partsWorth(rules, masks, count).length > 0) counts.push(count)
  }
  return counts
}

/** The pins that the ball after `balls` faces, if the balls tell. */
export function knownLeave(rules: Rules, rack: Rack, balls: readonly StoredBall[]): number[] | null {
  const [mask, other] = possibleLeaves(rules, rack, balls)
  return other === undefined && worth(rules, mask!) === rack.left ? toPins(rules, mask!) : null
}

export function describeNext(rules: Rules, rack: Rack, balls: readonly StoredBall[]): NextBall {
  return {
    frame: rack.frame,
    ball: rack.ball,
    pinsLeft: rack.left,
    standing: knownLeave(rules, rack, balls),
    counts: legalCounts(rules, rack, balls),
  }
}
