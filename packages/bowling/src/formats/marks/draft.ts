/** A card while its marks are being read. Every notation and every layout bowls its balls through {@link bowlMark}. */

import type { RuleError } from '@parlor/core'
import { describe, sameJson } from '@parlor/core/internal'
import type { BallInput } from '../../model/actions'
import type { StoredBall } from '../../model/state'
import { FRAMES, type Rules, TENTH } from '../../model/variants'
import { judgeBall } from '../../rules/ball'
import { appended } from '../../rules/card'
import { knock, type Rack, setUp } from '../../rules/rack'
import { scoreOf } from '../../rules/scoring'
import { readMark } from './marks'
import { refuseText } from './misreading'

export interface Draft {
  readonly rules: Rules
  readonly frames: (readonly StoredBall[])[]
  current: readonly StoredBall[]
  rack: Rack
  /** Kept by {@link finalScore}. */
  score: number | undefined
}

export function startDraft(rules: Rules): Draft {
  return { rules, frames: [], current: [], rack: setUp(rules, 0), score: undefined }
}

export function isFinished({ frames }: Draft): boolean {
  return frames.length === FRAMES
}

/** Refuses a mark that would be the draft's next. */
export function refuseMark({ frames }: Draft, mark: string, cause: string): never {
  return refuseText(cause, `frame ${Math.min(frames.length, TENTH) + 1}, mark ${describe(mark)}`)
}

/** Refuses a `10` that nothing shows the meaning of. */
export function refuseTen(draft: Draft): never {
  return refuseMark(draft, '10', 'This could be a strike, or 1 and a miss. Write X or 1-.')
}

/** What columns of their own say of a ball. */
export interface Ticks {
  readonly foul: boolean
  readonly split: boolean
}

function withTicks({ shot }: Rack, ball: number | BallInput, ticks?: Ticks): typeof ball {
  if (!ticks || typeof ball !== 'number') return ball
  if (ticks.foul) return { pins: ball, foul: true }
  // An export may tick every ball of a frame that had a split.
  return ticks.split && shot === 0 && ball > 0 && ball < 9 ? { pins: ball, split: true } : ball
}

/** Adds the ball of a plain mark, if it can be bowled. */
export function bowlMark(draft: Draft, mark: string, ticks?: Ticks): void {
  const { rules, current, rack } = draft
  if (isFinished(draft)) refuseMark(draft, mark, 'The tenth frame is finished, so nothing can follow.')
  let ball: StoredBall
  try {
    ball = judgeBall(rules, rack, current, withTicks(rack, readMark(rules, rack, mark), ticks), '')
  } catch (error) {
    refuseMark(draft, mark, (error as RuleError).message)
  }
  knock(rules, rack, ball)
  draft.current = appended(current, ball)
  if (rack.done) addFrame(draft, draft.current)
}

/** Finishes the frame in hand with balls that have been judged. */
export function addFrame(draft: Draft, balls: readonly StoredBall[]): void {
  draft.frames.push(balls)
  draft.current = []
  draft.rack = setUp(draft.rules, draft.frames.length)
}

/** The score of a draft that takes no more balls. It is worked out once, for the check of its total and for its game. */
export function finalScore(draft: Draft): number {
  draft.score ??= scoreOf(draft.rules, draft)
  return draft.score
}

/** Refuses to go on to `frame` unless the frames before it are finished, so that no frame is ever moved. */
export function reachFrame({ frames, current }: Draft, frame: number): void {
  if (frames.length >= frame) return
  const fault = current.length > 0 ? 'lacks a ball. Write a miss as - or 0' : 'is blank'
  refuseText(`Later frames follow, but this one ${fault}.`, `frame ${frames.length + 1}`)
}

/** The first of two readings that is not refused. If both are, the refusal is that of the first. */
export function either<T>(first: () => T, second: () => T): T {
  try {
    return first()
  } catch (error) {
    try {
      return second()
    } catch {
      throw error
    }
  }
}

/** What `read` gives, or `undefined` if it is refused. */
export function unlessRefused<T>(read: () => T): T | undefined {
  return either<T | undefined>(read, () => undefined)
}

/** The one game that two readings allow. If they allow two, it is what `inDoubt` makes of them. */
export function onlyReading(
  first: () => Draft,
  second: () => Draft,
  inDoubt: (one: Draft, other: Draft) => Draft,
): Draft {
  const [one, other] = [unlessRefused(first), unlessRefused(second)]
  if (!one || !other) return one ?? other ?? first()
  return sameJson([one.frames, one.current], [other.frames, other.current]) ? one : inDoubt(one, other)
}
