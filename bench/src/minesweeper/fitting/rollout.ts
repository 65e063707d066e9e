/**
 * What contender guesses are worth, by playing each out on the same mines. A guess that would hit a mine has it moved, and
 * pays its risk instead. So luck plays little part, and what the contenders have in common cancels out.
 */
import type { Random } from '@parlor/core'
import { forcedGuess } from '../../../../packages/minesweeper/src/solver/guess/fifty-fifty'
import type { StuckPosition } from '../../../../packages/minesweeper/src/solver/guess/guess-outcomes'
import { perfectChance, quickGuess } from './baseline-player'
import { playOn } from './position'
import { imagine, spare, type World } from './world'

/** Until more cells than this are settled, a guess is the best of a few. Later the contenders share it, so any fair one does. */
const NEAR = 12
const WEIGHED_WHEN_NEAR = 4

/** The same for two games that have come to the same position on the same mines. */
function keyOf({ cells }: StuckPosition, { mined }: World): string {
  return Buffer.from(mined).toString('latin1') + String.fromCharCode(...cells)
}

/** For each contender, one fair estimate of its chance to win the game. */
export function playContenders(start: StuckPosition, contenders: readonly number[], r: Random): number[] {
  const known = new Map<string, number>()

  function chanceAfter(stuck: StuckPosition, world: World, cell: number): number {
    const spared = spare(stuck, world, cell, r)
    const next = playOn(stuck.board, stuck.counter, spared, cell)
    return (1 - stuck.risks[cell]!) * (next ? chanceFrom(next, spared) : 1)
  }

  function chanceFrom(stuck: StuckPosition, world: World): number {
    const key = keyOf(stuck, world)
    const weighed = start.cells.length - stuck.cells.length > NEAR ? 1 : WEIGHED_WHEN_NEAR
    const chance =
      known.get(key) ??
      perfectChance(stuck) ??
      chanceAfter(stuck, world, forcedGuess(stuck) ?? quickGuess(stuck, weighed))
    known.set(key, chance)
    return chance
  }

  const world = imagine(start, r)
  return contenders.map((cell) => chanceAfter(start, world, cell))
}
