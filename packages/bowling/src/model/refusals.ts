import type { MoveRefusal } from '@parlor/core'
import { type Refuser, refuser } from '@parlor/core/internal'

/**
 * Every way in which a move of bowling is refused. In `params`, `frameNumber` counts from 1, `got` is what the action
 * gave, and `left` is how many pins are standing, or their worth in five-pin. `out-of-range` is a handicap's.
 */
export type BowlingRefusal = MoveRefusal<{
  'too-many-pins': { frameNumber: number; left: number; got: number }
  'negative-count': { frameNumber: number; left: number; got: number }
  'impossible-count': { frameNumber: number; counts: number[]; got: number }
  'no-such-pin': { last: number; got: number }
  'pins-already-down': { frameNumber: number; leaves: number[][]; got: number[] }
  'too-many-standing': { frameNumber: number; left: number; got: number[] }
  'count-differs-from-leave': { frameNumber: number; count: number; got: number }
  'not-a-split': { frameNumber: number }
  'unmarked-split': { frameNumber: number }
  'spare-on-first-ball': { frameNumber: number }
  'too-many-balls': { frameNumber: number; limit: number; got: number }
  'frame-unfinished': { frameNumber: number }
  'frame-not-bowled': { name: string; frameNumber: number; framesBegun: number }
  'card-finished': { name: string }
  withdrawn: { name: string }
  'no-such-player': { last: number; got: number }
  'out-of-range': { min: number; max: number; got: number }
}>

/** The others are worded where options and settings get them too. */
type Worded = Exclude<BowlingRefusal, { readonly reason: 'no-such-player' | 'out-of-range' }>

export const refuseMove: Refuser<Worded> = /* @__PURE__ */ refuser<Worded>({
  'too-many-pins': ({ frameNumber, left, got }) =>
    `Only ${left} ${left === 1 ? 'pin is' : 'pins are'} standing in frame ${frameNumber}; got ${got}.`,
  'negative-count': ({ frameNumber, left, got }) =>
    `From 0 to ${left} pins can fall in frame ${frameNumber}; got ${got}.`,
  'impossible-count': ({ frameNumber, counts, got }) =>
    `The pins can count ${counts.join(', ')} in frame ${frameNumber}; got ${got}.`,
  'no-such-pin': ({ last, got }) => `There is no pin ${got}: they are numbered from 1 to ${last}.`,
  'pins-already-down': ({ frameNumber, leaves, got }) =>
    `Only pins of ${leaves.map((pins) => pins.join('-')).join(' or ')} can be standing in frame ${frameNumber}; got ${got.join('-')}.`,
  'too-many-standing': ({ frameNumber, left, got }) =>
    `No more than ${left} can be standing in frame ${frameNumber}; got ${got.join('-')}.`,
  'count-differs-from-leave': ({ frameNumber, count, got }) =>
    `That leave means a count of ${count} in frame ${frameNumber}; got ${got}.`,
  'not-a-split': ({ frameNumber }) => `That ball in frame ${frameNumber} is marked as a split, but cannot be one.`,
  'unmarked-split': ({ frameNumber }) => `That ball in frame ${frameNumber} leaves a split, but is marked as none.`,
  'spare-on-first-ball': ({ frameNumber }) =>
    `All the pins are standing in frame ${frameNumber}, so this ball cannot be a spare.`,
  'too-many-balls': ({ frameNumber, limit, got }) =>
    `There is no ball after ball ${limit} in frame ${frameNumber}; got ${got} balls.`,
  'frame-unfinished': ({ frameNumber }) => `Frame ${frameNumber} needs another ball, as later frames follow it.`,
  'frame-not-bowled': ({ name, frameNumber, framesBegun }) =>
    `${name} has bowled ${framesBegun ? `only up to frame ${framesBegun}` : 'no frame yet'}; got frame ${frameNumber}.`,
  'card-finished': ({ name }) => `${name} has bowled all ten frames.`,
  withdrawn: ({ name }) => `${name} has withdrawn.`,
})
