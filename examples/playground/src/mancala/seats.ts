/** Who plays each seat. That is in the game's notes, apart from the names in its record. */
import type { Player } from '@parlor/mancala'
import type { Level } from '@parlor/mancala/ai'
import type { Notes } from '../shared/shelf'

export type Opponent = Level | 'person'

export const OPPONENT_NAMES: Readonly<Record<Opponent, string>> = {
  person: 'Another person',
  easy: 'Easy computer',
  medium: 'Medium computer',
  hard: 'Hard computer',
  expert: 'Expert computer',
}

/** The default first. */
export const OPPONENTS: readonly Opponent[] = ['medium', 'easy', 'hard', 'expert', 'person']

/** The computer's seat. */
export const COMPUTER: Player = 1

/** That seat's name in a record, unless a person has given theirs. */
export const SEAT_NAME = 'North'

const COMPUTER_NAME = 'Computer'

/** Who plays the second seat. A game that was loaded is left to people, until the computer is asked in. */
export function opponentIn(notes: Notes, preferred: Opponent): Opponent {
  return OPPONENTS.find((each) => each === notes.opponent) ?? (notes.loaded ? 'person' : preferred)
}

/**
 * What to call the players. Saved games can have `Computer` for a seat that nobody named, so that name counts only if
 * the notes say `named`.
 */
export function namesOf(
  [first, second]: readonly [string, string],
  notes: Notes,
  opponent: Opponent,
): [string, string] {
  const isUnnamed = second === SEAT_NAME || (second === COMPUTER_NAME && !notes.named)
  return [first, !isUnnamed ? second : opponent === 'person' ? SEAT_NAME : COMPUTER_NAME]
}
