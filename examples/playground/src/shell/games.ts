import type { ComponentType } from 'react'
import { Bowling } from '../bowling/bowling'
import { BowlingCover } from '../bowling/cover'
import { MancalaCover } from '../mancala/cover'
import { Mancala } from '../mancala/mancala'
import { MinesweeperCover } from '../minesweeper/cover'
import { Minesweeper } from '../minesweeper/minesweeper'
import { WhackAMoleCover } from '../whack-a-mole/cover'
import { WhackAMole } from '../whack-a-mole/whack-a-mole'

export interface Game {
  /** Names the package, the route and the accent colour. */
  readonly id: string
  readonly title: string
  readonly blurb: string
  readonly Cover: ComponentType
  /** `page` is the rest of the route, as `league` is of `#/bowling/league`. */
  readonly Screen: ComponentType<{ page: string }>
}

export const games: readonly Game[] = [
  {
    id: 'bowling',
    title: 'Bowling',
    blurb:
      'Keep score in six variants, see each player’s chance to win, and turn a league’s spreadsheet into standings.',
    Cover: BowlingCover,
    Screen: Bowling,
  },
  {
    id: 'minesweeper',
    title: 'Minesweeper',
    blurb: 'A daily board, hints that show their proof, the exact odds of every cell, and a review of each game.',
    Cover: MinesweeperCover,
    Screen: Minesweeper,
  },
  {
    id: 'whack-a-mole',
    title: 'Whack-a-mole',
    blurb: 'Classic paces, an arcade of helmets, gold and bombs, a one-minute time attack, and survival.',
    Cover: WhackAMoleCover,
    Screen: WhackAMole,
  },
  {
    id: 'mancala',
    title: 'Mancala',
    blurb: 'Kalah, Oware, Sungka, Togyzkumalak and more, against a friend or four levels of computer.',
    Cover: MancalaCover,
    Screen: Mancala,
  },
]
