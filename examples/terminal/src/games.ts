/** The one place that names a game. To play your own, add it here. */
import * as bowling from '@parlor/bowling'
import { type AnyGame, randomSeed } from '@parlor/core'
import * as mancala from '@parlor/mancala'
import * as togyzkumalak from '@parlor/mancala/togyzkumalak'
import * as minesweeper from '@parlor/minesweeper'
import * as whackAMole from '@parlor/whack-a-mole'

/** A game, what it begins from without `--options`, and what a player types. */
export interface Entry {
  readonly game: AnyGame
  readonly options: object
  readonly moves: string
}

export const GAMES: ReadonlyMap<string, Entry> = new Map<string, Entry>([
  ['bowling', { game: bowling, options: {}, moves: '7, X, / or F' }],
  [
    'minesweeper',
    { game: minesweeper, options: { level: 'beginner', seed: randomSeed() }, moves: 'B4, flag B4 or chord B4' },
  ],
  ['whack-a-mole', { game: whackAMole, options: { seed: randomSeed() }, moves: 'wait 500, or a hole such as 5' }],
  ['mancala', { game: mancala, options: {}, moves: 'C, 3 or resign' }],
  ['togyzkumalak', { game: togyzkumalak, options: {}, moves: '7 or resign' }],
])
