import type { BowlingState, Player, Turn } from '../model/state'
import { RULES, type Rules } from '../model/variants'
import { bowlerIn, isDone } from './card'
import { describeNext, type NextBall } from './leaves'
import { rackAfter } from './rack'

/** What a player's next ball faces, whether or not they are up; `null` if they have finished or withdrawn. */
export function nextBallOf(rules: Rules, player: Player): NextBall | null {
  const { frames, current } = player
  return isDone(player) ? null : describeNext(rules, rackAfter(rules, frames.length, current), current)
}

/** Who is up, and at what. */
export function turnOf(state: BowlingState): Turn | null {
  if (state.turn === null) return null
  const player = state.players[state.turn]!
  const { frame, ball, pinsLeft, standing } = nextBallOf(RULES[state.variant], player)!
  const turn = { player: state.turn, frame, ball, pinsLeft, standing }
  return player.lineup ? { ...turn, bowler: bowlerIn(player.lineup, frame) } : turn
}
