import { plural, type Sentences, tell } from '@parlor/core/internal'
import type { WhackAMoleEvent } from './model/events'
import type { Mole } from './model/state'
import { asView, type WhackAMoleView } from './view'

/** A kind's name is its author's word, which may be a noun or an adjective, so it stands apart. */
function moleOf({ kind, avoid }: Mole): string {
  return `mole${kind === 'mole' ? '' : ` (${kind})`}${avoid ? ' to avoid' : ''}`
}

function pointsOf(scored: number): string {
  return scored === 0 ? '' : `, ${scored > 0 ? 'for' : 'and lose'} ${plural(Math.abs(scored), 'point')}`
}

const SENTENCES: Sentences<WhackAMoleEvent, WhackAMoleView> = {
  roundStarted: ({ round }, { rounds }) => `Round ${round + 1} of ${rounds} begins.`,
  moleUp: (event) => `A ${moleOf(event)} rises in hole ${event.hole + 1}.`,
  moleHopped: (event) => `The ${moleOf(event)} hops from hole ${event.fromHole + 1} to hole ${event.hole + 1}.`,
  hit(event) {
    const result = event.hitsLeft > 0 ? `, with ${plural(event.hitsLeft, 'hit')} to go` : pointsOf(event.scored)
    return `You hit the ${moleOf(event)} in hole ${event.hole + 1}${result}.`
  },
  miss: ({ hole, scored }) => `You miss at hole ${hole + 1}${pointsOf(scored)}.`,
  escaped: (event) => `The ${moleOf(event)} in hole ${event.hole + 1} ${event.avoid ? 'leaves' : 'escapes'}.`,
  roundEnded: ({ round, score, outOf }) => `Round ${round + 1} ends with ${score} out of ${outOf}.`,
  gameOver: ({ outcome: { score, outOf } }, { livesLeft }) =>
    livesLeft === 0
      ? `You are out of lives, with a score of ${score}.`
      : `The game is over, with a score of ${score} out of ${outOf}.`,
}

/**
 * One plain sentence about an event, for a log or a screen reader.
 *
 * @param view - The view after the step.
 * @example
 * ```ts
 * import { createGame, describeEvent, view } from '@parlor/whack-a-mole'
 *
 * describeEvent({ type: 'miss', at: 0, hole: 4, scored: 0 }, view(createGame({ seed: 1 }))) // => 'You miss at hole 5.'
 * ```
 */
export function describeEvent(event: WhackAMoleEvent, view: WhackAMoleView): string {
  return tell(SENTENCES, event, asView(view))
}
