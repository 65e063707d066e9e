import type { BowlingState, Player, Turn } from '../model/state'
import { FRAMES, RULES, type Rules } from '../model/variants'
import { describeNext, type NextBall } from './leaves'
import { rackAfter } from './rack'

/** What a player's next ball faces, whether or not they are up; `null` if they have finished. */
export function nextBallOf(rules: Rules, { frames, current }: Player): NextBall | null {
  return frames.length < FRAMES ? describeNext(rules, rackAfter(rules, frames.length, current), current) : null
}

/** Who is up, and at what. */
export function turnOf(state: BowlingState): Turn | null {
  if (state.turn === null) return null
  const { frame, ball, pinsLeft, standing } = nextBallOf(RULES[state.variant], state.players[state.turn]!)!
  return { player: state.turn, frame, ball, pinsLeft, standing }
}
