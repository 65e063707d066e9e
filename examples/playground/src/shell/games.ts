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
  readonly Screen: ComponentType
}

export const games: readonly Game[] = [
  {
    id: 'bowling',
    title: 'Bowling',
    blurb: 'Keep score in six variants, with splits, corrections and each player’s chance to win.',
    Cover: BowlingCover,
    Screen: Bowling,
  },
  {
    id: 'minesweeper',
    title: 'Minesweeper',
    blurb: 'Boards that need no guess, hints that show their proof, and the exact odds of every cell.',
    Cover: MinesweeperCover,
    Screen: Minesweeper,
  },
  {
    id: 'whack-a-mole',
    title: 'Whack-a-mole',
    blurb: 'Three classic paces, and an arcade of helmets, gold and bombs. Timed to the millisecond.',
    Cover: WhackAMoleCover,
    Screen: WhackAMole,
  },
  {
    id: 'mancala',
    title: 'Mancala',
    blurb: 'Kalah and Oware, against a friend or four levels of computer.',
    Cover: MancalaCover,
    Screen: Mancala,
  },
]
