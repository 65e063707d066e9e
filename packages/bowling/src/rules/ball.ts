/** A well-formed ball, judged against the pins. */

import type { BallInput } from '../model/actions'
import { refuseMove } from '../model/refusals'
import type { Ball, StoredBall } from '../model/state'
import { isWeighted, type Rules } from '../model/variants'
import { legalCounts, possibleLeaves, toMask, toPins, worth } from './leaves'
import { knock, type Rack, setUp } from './rack'
import { formsSplit } from './splits'

function judgeCount(rules: Rules, rack: Rack, earlier: readonly StoredBall[], pins: number, prefix: string): number {
  const { left } = rack
  const frameNumber = rack.frame + 1
  if (isWeighted(rules)) {
    const counts = legalCounts(rules, rack, earlier)
    if (!counts.includes(pins))
      refuseMove('impossible-count', `${prefix}pins`, { frameNumber, counts: [...counts], got: pins })
  } else if (pins > left || pins < 0) {
    refuseMove(pins < 0 ? 'negative-count' : 'too-many-pins', `${prefix}pins`, { frameNumber, left, got: pins })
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
  const frameNumber = rack.frame + 1
  for (const pin of standing) {
    if (pin < 1 || pin > last) refuseMove('no-such-pin', path, { last, got: pin })
  }
  const mask = toMask(standing)
  const masks = possibleLeaves(rules, rack, earlier)
  if (!masks.some((possible) => (mask & possible) === mask)) {
    const leaves = masks.map((possible) => toPins(rules, possible))
    refuseMove('pins-already-down', path, { frameNumber, leaves, got: [...standing] })
  }
  const pins = rack.left - worth(rules, mask)
  if (pins < 0) refuseMove('too-many-standing', path, { frameNumber, left: rack.left, got: [...standing] })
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
  const frameNumber = rack.frame + 1
  const got = input.pins ?? pins
  if (got !== pins) refuseMove('count-differs-from-leave', `${prefix}pins`, { frameNumber, count: pins, got })

  // A split needs a fair first ball that takes a pin and leaves two, and two of five-pin's are worth 4 at least.
  const possible = rack.shot === 0 && !foul && pins > 0 && rack.left - pins >= 2 * Math.min(...rules.values)
  const seen = standing && !isWeighted(rules) ? possible && formsSplit(standing) : undefined
  const split = input.split ?? seen ?? false
  if (split !== (seen ?? (split && possible))) {
    refuseMove(split ? 'not-a-split' : 'unmarked-split', `${prefix}split`, { frameNumber })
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
    if (rack.done) refuseMove('too-many-balls', at, { frameNumber: frame + 1, limit: rack.ball, got: inputs.length })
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
