import type { Dialect } from '../formats/game/dialect'
import { readGame, readGames } from '../formats/game/read'
import type { ParsedGame, ParsedGames, Tags } from '../formats/game/tags'
import { writeGame } from '../formats/game/write'
import { engine, type TogyzkumalakRecord } from './engine'
import { MOVE, numberOf, spellingsOf, tidy } from './formats/moves'
import { optionsOf, tagsOf } from './formats/tags'
import type { TogyzkumalakOptions } from './model/options'
import type { TogyzkumalakState } from './model/state'

const federation: Dialect<TogyzkumalakState, TogyzkumalakOptions> = {
  engine,
  seats: ['White', 'Black'],
  move: MOVE,
  resumed: ['ply', 'quiet', 'outcome'],
  writesScores: false,
  initialOf: ({ pits }, pit) => String(numberOf(pits, pit)),
  tidy,
  spellingsOf,
  tagsOf,
  optionsOf,
}

/**
 * Reads one game in the federation's notation, as PlayOK writes it, with or without tags, move numbers, kazans and
 * comments. It is Togyzkumalak unless a `Variant` tag says `Bestemshe`, and a `FEN` tag gives the start. A decisive
 * result of an unfinished game becomes a resignation, and an agreed draw leaves it unfinished.
 *
 * @throws `invalid-notation`, naming the place and the cause, for an illegal move, a mark or a result that disagrees
 * with the moves, or a second game; `too-large` past 2 MB of text, 100 tags or 4,800 stones.
 * @example
 * ```ts
 * import { engine, parseGame, replay } from '@parlor/mancala/togyzkumalak'
 *
 * const { record } = parseGame('1. 76(10) 98 2. 89(12) 77X *')
 * replay(engine, record).tuzdyks // => [null, 6]
 * ```
 */
export function parseGame(text: string): ParsedGame<TogyzkumalakRecord> {
  return readGame(federation, text)
}

/**
 * Reads a collection of games, each as {@link parseGame} does. A game that is refused costs only itself. A new game begins
 * after a result, at a new block of tags, where the move numbers start again, or at a blank line among moves without numbers.
 *
 * @throws `invalid-notation` if `text` is not a string; `too-large` past 8 MB of text or 100,000 games.
 * @example
 * ```ts
 * import { parseGames } from '@parlor/mancala/togyzkumalak'
 *
 * const { games, refused } = parseGames('1. 76 98 1-0\n\n1. 11 98 0-1\n\n1. 98 98 *')
 * games.map(({ tags }) => tags.Result) // => ['1-0', '*']
 * refused.map(({ line }) => line) // => [3]
 * ```
 */
export function parseGames(text: string): ParsedGames<TogyzkumalakRecord> {
  return readGames(federation, text)
}

/**
 * Writes a game in the federation's notation, which {@link parseGame} reads back whole.
 *
 * @param record - From `store.save()` or {@link parseGame}.
 * @param tags - Further tags, such as `Event` and `Date`. `White` and `Black` replace the players' names, and a `Result`
 * of `1/2-1/2` marks an unfinished game as an agreed draw. The other tags that the record decides are ignored.
 * @throws `invalid-record` or `too-large`, as {@link replay} does; `invalid-options` for a tag that cannot be written.
 * @example
 * ```ts
 * import { formatGame, parseGame } from '@parlor/mancala/togyzkumalak'
 *
 * const { record } = parseGame('76 98 89 77')
 * formatGame(record).split('\n').at(-2) // => '1. 76(10) 98 2. 89(12) 77X *'
 * ```
 */
export function formatGame(record: TogyzkumalakRecord, tags: Tags = {}): string {
  return writeGame(federation, record, tags)
}
