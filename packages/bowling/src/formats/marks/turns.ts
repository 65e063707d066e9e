/** Balls or frames that come one at a time, in the order they were bowled, with no frame numbers. */
import type { Rules } from '../../model/variants'
import { type Draft, isFinished, startDraft } from './draft'
import { attempt, type Entry, faultAt, linesOf, type Reading } from './entry'
import { refuseText, writtenName } from './misreading'

/** The frame that a card's next whole frame must be. After one that lacks a ball, bowling it is refused. */
export function nextFrame({ frames, current }: Draft): number {
  return frames.length + Math.sign(current.length)
}

/**
 * One bowler's games, each ending with its tenth frame. After a fault nothing shows where the next game begins, so the
 * rest is refused with it.
 */
export function readTurns<Piece extends { readonly line: number }>(
  rules: Rules,
  name: string,
  pieces: readonly Piece[],
  bowl: (draft: Draft, piece: Piece) => void,
  finish?: (draft: Draft, pieces: readonly Piece[]) => Pick<Entry, 'handicap' | 'fields'>,
): Reading[] {
  const readings: Reading[] = []
  for (let next = 0; next < pieces.length; ) {
    const start = next
    const { line } = pieces[start]!
    const [reading] = attempt({ line }, (place) => {
      place.name = name && writtenName(name)
      const draft = startDraft(rules)
      while (next < pieces.length && !isFinished(draft)) {
        place.line = pieces[next]!.line
        bowl(draft, pieces[next++]!)
      }
      if (start > 0 && !isFinished(draft)) refuseText('These balls follow a finished game, but do not finish another.')
      return [{ type: 'game', line, name: place.name, bowled: draft, ...finish?.(draft, pieces.slice(start, next)) }]
    })
    next = Math.max(next, start + 1)
    readings.push({ ...reading!, ...linesOf(pieces.slice(start, next)) })
    if (reading!.type === 'refused' && next < pieces.length) {
      const cause = `The rest of this bowler's balls cannot be placed after the fault in the game of line ${line}.`
      return [...readings, faultAt(linesOf(pieces.slice(next)), cause)]
    }
  }
  return readings
}
