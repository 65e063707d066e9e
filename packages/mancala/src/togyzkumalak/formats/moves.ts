/** Moves as the federation writes them: the pit left, the pit reached, and what the move took. */
import { type Played, unswept } from '../../formats/game/dialect'
import type { SowEvent } from '../../model/events'
import { type Pits, storeOf } from '../../rules/board'
import type { TogyzkumalakState } from '../model/state'

/** Matches one move. A tuzdyk's mark may be typed in either case, or as the Cyrillic letter that looks the same. */
export const MOVE: RegExp = /[1-9]{2}(?!\d)(?: ?[xXхХ×])?(?:\s*\(\d+\))?[xXхХ×]?/y

/** A move as it was typed, in one spelling. */
export function tidy(word: string): string {
  return word
    .replace(/\s/g, '')
    .replace(/[xхХ×]/g, 'X')
    .replace(/(\(\d+\))X/, 'X$1')
}

/** The number of a pit in its row, from 1. */
export function numberOf(pits: Pits, pit: number): number {
  return (pit % (pits.length / 2)) + 1
}

/** Both pits, then `X` if a tuzdyk is made, or else the mover's kazan if the last stone captures. Either may be left out. */
export function spellingsOf(played: Played<TogyzkumalakState>): string[] {
  const { before, pit, after, events } = played
  const { pits, turn, tuzdyks } = before
  const last = (events[0] as SowEvent).path.at(-1)!
  const bare = `${numberOf(pits, pit)}${numberOf(pits, last)}`
  const kazan = `(${unswept(played)[storeOf(pits, turn)]})`
  if (after.tuzdyks[turn] !== tuzdyks[turn]) return [`${bare}X`, `${bare}X${kazan}`, bare, bare + kazan]
  const captures =
    !tuzdyks.includes(last) && events.some((event) => event.type === 'capture' && event.transfers[0]!.from === last)
  return captures ? [bare + kazan, bare] : [bare, bare + kazan]
}
