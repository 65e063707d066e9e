/** A card while its marks are being read. Every notation and every layout bowls its balls through {@link bowlMark}. */

import type { RuleError } from '@parlor/core'
import { describe } from '@parlor/core/internal'
import type { StoredBall } from '../model/state'
import { FRAMES, type Rules, TENTH } from '../model/variants'
import { judgeBall } from '../rules/ball'
import { knock, type Rack, setUp } from '../rules/rack'
import { TEN_IN_DOUBT } from './hand'
import { readMark } from './marks'
import { refuseText } from './misreading'

export interface Draft {
  readonly rules: Rules
  readonly frames: StoredBall[][]
  current: StoredBall[]
  rack: Rack
}

export function startDraft(rules: Rules): Draft {
  return { rules, frames: [], current: [], rack: setUp(rules, 0) }
}

export function isFinished({ frames }: Draft): boolean {
  return frames.length === FRAMES
}

/** Refuses a mark that would be the draft's next. */
export function refuseMark({ frames }: Draft, mark: string, cause: string): never {
  return refuseText(cause, `frame ${Math.min(frames.length, TENTH) + 1}, mark ${describe(mark)}`)
}

/** Adds the ball of a plain mark, if it can be bowled. */
export function bowlMark(draft: Draft, mark: string): void {
  const { rules, frames, current, rack } = draft
  if (isFinished(draft)) refuseMark(draft, mark, 'The tenth frame is finished, so nothing can follow.')
  if (mark === TEN_IN_DOUBT) refuseMark(draft, '10', 'This could be a strike, or 1 and a miss. Write X or 1-.')
  try {
    current.push(judgeBall(rules, rack, current, readMark(rules, rack, mark), ''))
  } catch (error) {
    refuseMark(draft, mark, (error as RuleError).message)
  }
  knock(rules, rack, current[current.length - 1]!)
  if (!rack.done) return
  // A copy has no room to grow, which halves the memory of a season's cards.
  frames.push(current.slice())
  draft.current = []
  draft.rack = setUp(rules, frames.length)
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
