/** A well-formed ball, judged against the pins. */

import { describe } from '@parlor/core/internal'
import { illegal } from '@parlor/core/kit'
import type { BallInput } from '../model/actions'
import type { Ball, StoredBall } from '../model/state'
import { isWeighted, type Rules } from '../model/variants'
import { legalCounts, possibleLeaves, toMask, toPins, worth } from './leaves'
import { knock, type Rack, setUp } from './rack'
import { formsSplit } from './splits'

function refuse(fault: string, rack: Rack, got: unknown, path: string): never {
  return illegal(`${fault} in frame ${rack.frame + 1}; got ${got}.`, path)
}

function judgeCount(rules: Rules, rack: Rack, earlier: readonly StoredBall[], pins: number, prefix: string): number {
  const { left } = rack
  if (isWeighted(rules)) {
    const counts = legalCounts(rules, rack, earlier)
    if (!counts.includes(pins)) refuse(`The pins can count ${counts.join(', ')}`, rack, pins, `${prefix}pins`)
  } else if (pins > left) {
    refuse(`Only ${left} ${left === 1 ? 'pin is' : 'pins are'} standing`, rack, pins, `${prefix}pins`)
  } else if (pins < 0) {
    refuse(`From 0 to ${left} pins can fall`, rack, pins, `${prefix}pins`)
  }
  return pins
}

/** The count of the ball that leaves `standing`. */
function judgeLeave(
  rules: Rules,
  rack: Rack,
  earlier: readonly StoredBall[],
  standing: readonly number[],
  path: string,
): number {
  const last = rules.values.length
  for (const pin of standing) {
    if (pin < 1 || pin > last) illegal(`There is no pin ${describe(pin)}: they are numbered from 1 to ${last}.`, path)
  }
  const mask = toMask(standing)
  const masks = possibleLeaves(rules, rack, earlier)
  if (!masks.some((possible) => (mask & possible) === mask)) {
    const leaves = masks.map((possible) => toPins(rules, possible).join('-'))
    refuse(`Only pins of ${leaves.join(' or ')} can be standing`, rack, standing.join('-'), path)
  }
  const pins = rack.left - worth(rules, mask)
  if (pins < 0) refuse(`No more than ${rack.left} can be standing`, rack, standing.join('-'), path)
  return pins
}

function judgeInput(
  rules: Rules,
  rack: Rack,
  earlier: readonly StoredBall[],
  input: BallInput,
  prefix: string,
): StoredBall {
  const { standing, foul = false } = input
  const pins = standing
    ? judgeLeave(rules, rack, earlier, standing, `${prefix}standing`)
    : judgeCount(rules, rack, earlier, input.pins ?? 0, prefix)
  if ((input.pins ?? pins) !== pins) refuse(`That leave means a count of ${pins}`, rack, input.pins, `${prefix}pins`)

  // A split needs a fair first ball that takes a pin and leaves two, and two of five-pin's are worth 4 at least.
  const possible = rack.shot === 0 && !foul && pins > 0 && rack.left - pins >= 2 * Math.min(...rules.values)
  const seen = standing && !isWeighted(rules) ? possible && formsSplit(standing) : undefined
  const split = input.split ?? seen ?? false
  if (split !== (seen ?? (split && possible))) {
    const fault = split ? 'is marked as a split, but cannot be one' : 'leaves a split, but is marked as none'
    illegal(`That ball in frame ${rack.frame + 1} ${fault}.`, `${prefix}split`)
  }
  if (standing) return { pins, foul, split, standing }
  return foul || split ? { pins, foul, split } : pins
}

/** A well-formed ball as the state keeps it, if it can follow `earlier`, which brought the frame to `rack`. */
export function judgeBall(
  rules: Rules,
  rack: Rack,
  earlier: readonly StoredBall[],
  ball: number | BallInput,
  prefix: string,
): StoredBall {
  return typeof ball === 'number'
    ? judgeCount(rules, rack, earlier, ball, prefix)
    : judgeInput(rules, rack, earlier, ball, prefix)
}

/** Judges the balls of a frame from its start. They need not finish it. */
export function judgeFrame(
  rules: Rules,
  frame: number,
  inputs: readonly (number | BallInput)[],
  path: string,
): { readonly balls: StoredBall[]; readonly rack: Rack } {
  const rack = setUp(rules, frame)
  const balls: StoredBall[] = []
  for (const input of inputs) {
    const at = `${path}[${rack.ball}]`
    if (rack.done) refuse(`There is no ball after ball ${rack.ball}`, rack, `${inputs.length} balls`, at)
    const ball = judgeBall(rules, rack, balls, input, `${at}.`)
    balls.push(ball)
    knock(rules, rack, ball)
  }
  return { balls, rack }
}

/** A stored ball in full. */
export function toBall(ball: StoredBall): Ball {
  return typeof ball === 'number' ? { pins: ball, foul: false, split: false } : ball
}
