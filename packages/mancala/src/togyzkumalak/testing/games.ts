import { playout } from '@parlor/testing'
import fc from 'fast-check'
import { handfuls } from '../../testing/games'
import {
  createGame,
  engine,
  type Player,
  type TogyzkumalakOptions,
  type TogyzkumalakState,
  type Tuzdyks,
} from '../index'

/** A game on the full board, from the places that hold stones. */
export function board(
  stones: Record<number, number>,
  tuzdyks: Tuzdyks = [null, null],
  turn: Player = 0,
): TogyzkumalakState {
  const pits = Array.from({ length: 20 }, (_, pit) => stones[pit] ?? 0)
  return createGame({ position: { pits, tuzdyks, turn } })
}

/** The states of a random game in which there is a move to make. */
export function statesOf(options: TogyzkumalakOptions, seed: number): TogyzkumalakState[] {
  return playout(engine, createGame(options), seed).map(({ before }) => before)
}

/** Either game, from its opening or from any position. */
export const anyOptions: fc.Arbitrary<TogyzkumalakOptions> = fc
  .constantFrom(['togyzkumalak', 20] as const, ['bestemshe', 12] as const)
  .chain(([variant, length]) => {
    const position = fc.record({
      pits: fc.array(handfuls, { minLength: length, maxLength: length }),
      turn: fc.constantFrom(0, 1),
    })
    return fc.oneof(
      fc.constant({ variant }),
      position.map((position) => ({ variant, position, players: ['Ann', 'Bo'] })),
    )
  })
