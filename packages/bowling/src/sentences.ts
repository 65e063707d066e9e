import { plural, type Sentences, tell } from '@parlor/core/internal'
import type { BowlingEvent } from './model/events'
import { isWeighted, RULES } from './model/variants'
import { bowlerIn } from './rules/card'
import { asView, type BowlingView } from './view'

/** The person at the line, who in a Baker team is one of its lineup. */
function bowlerOf({ player, frame }: { readonly player: number; readonly frame: number }, view: BowlingView): string {
  const { name, lineup } = view.players[player]!
  return lineup ? `${bowlerIn(lineup, frame)} of ${name}` : name
}

const SENTENCES: Sentences<BowlingEvent, BowlingView> = {
  roll(event, view) {
    const fell = isWeighted(RULES[view.variant]) ? `pins worth ${event.pins}` : plural(event.pins, 'pin')
    return `${bowlerOf(event, view)} knocks down ${event.pins === 0 ? 'nothing' : fell}.`
  },
  foul: (event, view) =>
    `${bowlerOf(event, view)} fouls, ${event.penalty ? `which costs ${event.penalty}` : 'so the ball scores 0'}.`,
  split: (event, view) =>
    `${bowlerOf(event, view)} leaves ${event.standing ? `the ${event.standing.join('-')}` : 'a'} split.`,
  strike: (event, view) => `${bowlerOf(event, view)} bowls a strike.`,
  spare: (event, view) => `${bowlerOf(event, view)} makes a spare.`,
  frameScored: ({ player, frame, score, total }, { players }) =>
    `${players[player]!.name} scores ${score} in frame ${frame + 1}, for a total of ${total}.`,
  turn: (event, view) => `${bowlerOf(event, view)} is up in frame ${event.frame + 1}.`,
  corrected: ({ player, frame }, { players }) => `${players[player]!.name}'s frame ${frame + 1} is corrected.`,
  playerUpdated({ player, name, handicap, withdrawn }) {
    if (withdrawn === undefined) return `Player ${player + 1} is now ${name}, with a handicap of ${handicap}.`
    return `${name} ${withdrawn ? 'withdraws' : 'is back in the game'}.`
  },
  playerAdded: ({ name, handicap }) => `${name} joins the game${handicap ? `, with a handicap of ${handicap}` : ''}.`,
  gameOver({ outcome: { winners, totals } }, { players }) {
    const verb = players.length === 1 ? 'finishes' : winners.length > 1 ? 'tie' : 'wins'
    return `${winners.map((player) => players[player]!.name).join(' and ')} ${verb} with ${totals[winners[0]!]}.`
  },
}

/**
 * One plain sentence about an event, for a log or a screen reader.
 *
 * @param view - The view after the step.
 * @example
 * ```ts
 * import { createGame, describeEvent, view } from '@parlor/bowling'
 *
 * const game = view(createGame({ players: ['Ann'] }))
 * describeEvent({ type: 'strike', player: 0, frame: 0, ball: 0 }, game) // => 'Ann bowls a strike.'
 * ```
 */
export function describeEvent(event: BowlingEvent, view: BowlingView): string {
  return tell(SENTENCES, event, asView(view))
}
