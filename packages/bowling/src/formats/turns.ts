/** Balls or frames that come one at a time, in the order they were bowled, with no frame numbers. */
import type { Rules } from '../model/variants'
import { bowlFrame } from './boxes'
import { bowlMark, type Draft, isFinished, startDraft } from './draft'
import { attempt, type Entry, faultAt, isFault, type Reading } from './entry'
import { refuseText, writtenName } from './misreading'

/** A ball or a frame, and its line. */
export interface Piece {
  readonly line: number
  /** The plain mark of a ball, or the marks of a frame's boxes. */
  readonly marks: string | readonly string[]
}

/**
 * One bowler's games, each ending with its tenth frame. After a fault nothing shows where the next game begins, so the
 * rest is refused with it.
 */
export function readTurns<P extends Piece>(
  rules: Rules,
  name: string,
  pieces: readonly P[],
  finish?: (draft: Draft, pieces: readonly P[]) => Pick<Entry, 'handicap' | 'fields'>,
): Reading[] {
  const readings: Reading[] = []
  let next = 0
  while (next < pieces.length) {
    const start = next
    const { line } = pieces[start]!
    const reading = attempt(line, (place) => {
      place.name = name && writtenName(name)
      const draft = startDraft(rules)
      while (next < pieces.length && !isFinished(draft)) {
        const piece = pieces[next++]!
        place.line = piece.line
        if (typeof piece.marks === 'string') bowlMark(draft, piece.marks)
        else bowlFrame(draft, draft.frames.length + Math.sign(draft.current.length), piece.marks)
      }
      if (start > 0 && !isFinished(draft)) refuseText('These balls follow a finished game, but do not finish another.')
      return { line, name: place.name, bowled: draft, ...finish?.(draft, pieces.slice(start, next)) }
    }) as Reading
    readings.push(reading)
    if (!isFault(reading)) continue
    if (next < pieces.length) {
      readings.push(
        faultAt(
          pieces[next]!.line,
          `The rest of this bowler's balls cannot be placed after the fault in the game of line ${line}.`,
        ),
      )
    }
    break
  }
  return readings
}
