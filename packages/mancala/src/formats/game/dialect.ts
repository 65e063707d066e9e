import type { Engine } from '@parlor/core'
import type { MancalaAction } from '../../model/actions'
import type { MancalaEvent } from '../../model/events'
import type { BaseState } from '../../model/state'
import type { Pits } from '../../rules/board'
import type { Tags } from './tags'

/** What game text needs of either engine's state. */
export type Sitting = Pick<BaseState, 'pits' | 'turn' | 'ply' | 'players' | 'outcome'>

/** A sowing that has been played. */
export interface Played<State> {
  readonly before: State
  readonly pit: number
  readonly after: State
  readonly events: readonly MancalaEvent[]
}

/** How one engine's games are written. The rest of game text is the same for both. */
export interface Dialect<State extends Sitting, Options> {
  readonly engine: Engine<State, MancalaAction, MancalaEvent, Options, unknown, unknown>
  /** The tags that name players 0 and 1, which are also their default names. */
  readonly seats: readonly [string, string]
  /** Matches one move with its marks. It is sticky. */
  readonly move: RegExp
  /** What a state holds that a position does not, for a game that goes on from one. */
  readonly resumed: readonly string[]
  /** The options that the `Variant`, `Rules` and `FEN` tags give. */
  optionsOf(tags: Tags): Options
  /** Those tags, for a state that is the beginning of a game. */
  tagsOf(state: State): Tags
  /** Other options, under which a game that has more moves after this end would not have ended. */
  playOn?(end: State, tags: Tags): Options | undefined
  /** The character with which a move from this pit begins. */
  initialOf(state: State, pit: number): string
  /** A move as it was typed, in the characters that `spellingsOf` uses. */
  tidy(word: string): string
  /** The right ways to write a move. The first is the one to use. */
  spellingsOf(played: Played<State>): string[]
  /** Whether a game that ends by the rules has both stores as its result, rather than only who won. */
  readonly writesScores: boolean
}

/** The board after a move, but before any sweep. */
export function unswept({ after, events }: Played<Sitting>): Pits {
  const pits = [...after.pits]
  for (const { from, to, stones } of events.flatMap((event) => (event.type === 'sweep' ? event.transfers : []))) {
    pits[from] = stones
    pits[to]! -= stones
  }
  return pits
}
