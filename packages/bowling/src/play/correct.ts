import { sameJson } from '@parlor/core/internal'
import { type Move, optional, playMove, readInteger } from '@parlor/core/kit'
import type { CorrectAction, Correction } from '../model/actions'
import { copyPlayer } from '../model/copy'
import type { BowlingEvent } from '../model/events'
import { game } from '../model/game'
import { refuseMove } from '../model/refusals'
import type { BowlingState, StoredBall } from '../model/state'
import { RULES } from '../model/variants'
import { announceEffects } from '../rules/announce'
import { judgeFrame, toBall } from '../rules/ball'
import { ballsIn, withPlayer } from '../rules/card'
import { type MarkedFrame, markFrame } from '../rules/frames'
import { describeNext, type NextBall } from '../rules/leaves'
import type { Rack } from '../rules/rack'
import { readBalls } from './ball'
import { namedPlayer } from './choice'

/** A correction in the making. */
export interface FramePreview extends MarkedFrame {
  /** What a further ball would face, or `null` if the frame is finished. */
  readonly next: NextBall | null
  /** Whether `correct` accepts these balls: they finish the frame, or it is the player's latest. */
  readonly ready: boolean
}

interface Rewrite {
  readonly index: number
  readonly balls: readonly StoredBall[]
  readonly rack: Rack
  readonly isLatest: boolean
}

function judgeCorrection(state: BowlingState, { player, frame, balls }: Correction): Rewrite {
  const index = namedPlayer(state, player)
  const { name, frames, current } = state.players[index]!
  const begun = frames.length + Math.sign(current.length)
  if (frame < 0 || frame >= begun) {
    refuseMove('frame-not-bowled', 'frame', { name, frameNumber: frame + 1, framesBegun: begun })
  }
  return { index, isLatest: frame === begun - 1, ...judgeFrame(RULES[state.variant], frame, balls, 'balls') }
}

function rewrite(state: BowlingState, correction: Correction, events?: BowlingEvent[]): BowlingState {
  const { index, balls, rack, isLatest } = judgeCorrection(state, correction)
  const { frame } = correction
  if (!rack.done && !isLatest) refuseMove('frame-unfinished', 'balls', { frameNumber: frame + 1 })
  const player = state.players[index]!
  const previous = ballsIn(player, frame)
  if (sameJson(balls, previous)) return state
  const frames = player.frames.slice(0, isLatest ? frame : undefined)
  if (rack.done) frames[frame] = balls
  const current = isLatest ? (rack.done ? [] : balls) : player.current
  const next = withPlayer(state, index, copyPlayer(player, frames, current))
  if (events) {
    events.push({ type: 'corrected', player: index, frame, balls: balls.map(toBall), previous: previous.map(toBall) })
    announceEffects(state, next, index, events)
  }
  return next
}

export const correcting: Move<BowlingState, Correction, BowlingEvent> = {
  type: 'correct',
  keys: ['player', 'frame', 'balls'],
  afterEnd: true,
  read: (fields) => ({
    player: optional(fields.player, 'player', readInteger),
    frame: readInteger(fields.frame, 'frame'),
    balls: readBalls(fields.balls, 'balls'),
  }),
  play: rewrite,
  playerOf: (state, { player }) => namedPlayer(state, player),
}

function previewOf(state: BowlingState, draft: Correction): FramePreview {
  const rules = RULES[state.variant]
  const { balls, rack, isLatest } = judgeCorrection(state, draft)
  const next = rack.done ? null : describeNext(rules, rack, balls)
  return { ...markFrame(rules, draft.frame, balls), next, ready: rack.done || isLatest }
}

/**
 * Rewrites a frame that has been bowled, and keeps the later ones. It works after the end too, and reopens the game if
 * it leaves the tenth unfinished. A correction that changes nothing returns the same state.
 *
 * @param correction - The `frame`, from 0, and all of its new `balls`. `player` says whose card it is on.
 * @throws `invalid-action` if it is malformed, or names no player among several; `illegal-move` if the frame has not
 * been begun, a ball is impossible or one too many, or the balls leave unfinished a frame that is not the latest.
 * @example
 * ```ts
 * import { correct, parseSheet, score } from '@parlor/bowling'
 *
 * score(correct(parseSheet('XXXXXXXXXXXX'), { frame: 4, balls: [9, 1] })) // => 279
 * ```
 */
export function correct(state: BowlingState, correction: Correction | CorrectAction): BowlingState {
  return playMove(game, correcting, state, correction)
}

/**
 * Tries out a correction whose balls need not finish the frame, so that a form can build one up ball by ball and offer
 * only legal ones. Start with no balls.
 *
 * @param correction - As for {@link correct}, with the balls that have been entered so far.
 * @throws As {@link correct} does, except for a frame left unfinished.
 * @example
 * ```ts
 * import { parseSheet, previewFrame } from '@parlor/bowling'
 *
 * const game = parseSheet('X X X')
 * previewFrame(game, { frame: 0, balls: [7] }).next?.counts // => [0, 1, 2, 3]
 * previewFrame(game, { frame: 0, balls: [7] }).ready // => false
 * previewFrame(game, { frame: 0, balls: [7, 3] }).marks // => ['7', '/']
 * ```
 */
export function previewFrame(state: BowlingState, correction: Correction): FramePreview {
  // It is played as a move that changes nothing, so that its refusals are those of `correct`.
  let preview: FramePreview | undefined
  const play = (_: BowlingState, draft: Correction): BowlingState => {
    preview = previewOf(state, draft)
    return state
  }
  playMove(game, { ...correcting, play }, state, correction)
  return preview!
}
