/**
 * What rival guesses are worth, by playing each out on the same mines. A guess that would hit a mine has it moved, and
 * pays its risk instead. So luck plays little part, and what the rivals have in common cancels out.
 */
import type { Random } from '@parlor/core'
import type { Dilemma } from '../../../../packages/minesweeper/src/solver/guess/dilemma'
import { forcedGuess } from '../../../../packages/minesweeper/src/solver/guess/fifty'
import { perfectChance, quickGuess } from './apprentice'
import { playOn } from './position'
import { imagine, spare, type World } from './world'

/** Until more cells than this are settled, a guess is the best of a few. Later the rivals share it, so any fair one does. */
const NEAR = 12
const WEIGHED_WHEN_NEAR = 4

/** The same for two games that have come to the same position on the same mines. */
function keyOf({ cells }: Dilemma, { mined }: World): string {
  return Buffer.from(mined).toString('latin1') + String.fromCharCode(...cells)
}

/** For each rival, one fair estimate of its chance to win the game. */
export function playRivals(start: Dilemma, rivals: readonly number[], r: Random): number[] {
  const known = new Map<string, number>()

  function chanceAfter(dilemma: Dilemma, world: World, cell: number): number {
    const spared = spare(dilemma, world, cell, r)
    const next = playOn(dilemma.board, dilemma.counter, spared, cell)
    return (1 - dilemma.risks[cell]!) * (next ? chanceFrom(next, spared) : 1)
  }

  function chanceFrom(dilemma: Dilemma, world: World): number {
    const key = keyOf(dilemma, world)
    const weighed = start.cells.length - dilemma.cells.length > NEAR ? 1 : WEIGHED_WHEN_NEAR
    const chance =
      known.get(key) ??
      perfectChance(dilemma) ??
      chanceAfter(dilemma, world, forcedGuess(dilemma) ?? quickGuess(dilemma, weighed))
    known.set(key, chance)
    return chance
  }

  const world = imagine(start, r)
  return rivals.map((cell) => chanceAfter(start, world, cell))
}
