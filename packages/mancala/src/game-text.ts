import { engine, type MancalaRecord } from './engine'
import type { Dialect } from './formats/game/dialect'
import { readGame, readGames } from './formats/game/read'
import type { ParsedGame, ParsedGames, Tags } from './formats/game/tags'
import { writeGame } from './formats/game/write'
import { optionsOf, playOn, spellingsOf, tagsOf } from './formats/ogn'
import type { MancalaOptions } from './model/options'
import type { MancalaState } from './model/state'
import { letterOf } from './rules/labels'

const ogn: Dialect<MancalaState, MancalaOptions> = {
  engine,
  seats: ['South', 'North'],
  move: /[A-Xa-x](?:\s*\+\s*\d+)?/y,
  resumed: ['ply', 'outcome', 'history'],
  writesScores: true,
  initialOf: ({ pits, turn }, pit) => letterOf(pits, turn, pit),
  tidy: (word) => word.replace(/\s/g, ''),
  optionsOf,
  tagsOf,
  playOn,
  spellingsOf,
}

/**
 * Reads one game in OGN, the format of Aualé's files, with or without tags, move numbers, capture marks and comments. It is
 * Oware unless a `Variant` tag says `Kalah`, and a `FEN` tag gives the start. A decisive result of an unfinished game
 * becomes a resignation, and a game that goes on past a majority gets `majority: 'play-on'`.
 *
 * @throws `invalid-notation`, naming the place and the cause, for an illegal move, a mark or a result that disagrees
 * with the moves, or a second game; `too-large` past 2 MB of text, 100 tags or the limits of a board.
 * @example
 * ```ts
 * import { engine, parseGame, replay } from '@parlor/mancala'
 *
 * const { tags, record } = parseGame('[South "Ama"] 1. C c 2. F b 3. D+3 {A good start.} 1-0')
 * tags.South // => 'Ama'
 * replay(engine, record).outcome // => { winner: 0, scores: [3, 0], reason: 'resignation' }
 * ```
 */
export function parseGame(text: string): ParsedGame<MancalaRecord> {
  return readGame(ogn, text)
}

/**
 * Reads a collection of games, each as {@link parseGame} does. A game that is refused costs only itself. A new game begins
 * after a result, at a new block of tags, where the move numbers start again, or at a blank line among moves without numbers.
 *
 * @throws `invalid-notation` if `text` is not a string; `too-large` past 8 MB of text or 100,000 games.
 * @example
 * ```ts
 * import { parseGames } from '@parlor/mancala'
 *
 * const { games, refused } = parseGames('1. C c 1-0\n\n1. C C 0-1\n\n1. A a *')
 * games.map(({ tags }) => tags.Result) // => ['1-0', '*']
 * refused.map(({ line }) => line) // => [3]
 * ```
 */
export function parseGames(text: string): ParsedGames<MancalaRecord> {
  return readGames(ogn, text)
}

/**
 * Writes a game of Kalah or Oware as OGN, which {@link parseGame} reads back whole: switches, start and resignation too.
 *
 * @param record - From `store.save()` or {@link parseGame}.
 * @param tags - Further tags, such as `Event` and `Date`. `South` and `North` replace the players' names, and a `Result`
 * of `1/2-1/2` marks an unfinished game as an agreed draw. The other tags that the record decides are ignored.
 * @throws `invalid-record` or `too-large`, as {@link replay} does; `invalid-options` for a tag that cannot be written.
 * @example
 * ```ts
 * import { createStore, engine, formatGame } from '@parlor/mancala'
 *
 * const store = createStore(engine, { variant: 'oware' })
 * for (const pit of [2, 9, 5, 8, 3]) store.dispatch({ type: 'sow', pit })
 * formatGame(store.save(), { Event: 'Club night' }).split('\n').at(-2) // => '1. C c 2. F b 3. D+3 *'
 * ```
 */
export function formatGame(record: MancalaRecord, tags: Tags = {}): string {
  return writeGame(ogn, record, tags)
}
