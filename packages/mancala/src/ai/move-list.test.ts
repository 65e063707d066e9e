import { expect, it } from 'vitest'
import { insertMove, moveResultOf, orderingScoreOf, packMove, pitOf } from './move-list'
import { AGAIN, ENDED, PASSED } from './trees/tree'

it('keeps moves in order of their score, then nearest the store first, and leaves the lists around them alone', () => {
  const lists = Int32Array.of(-9999, 0, 0, 0, 0, 9999)
  const moves = [packMove(-5, 0, PASSED), packMove(7, 2, AGAIN), packMove(7, 23, ENDED), packMove(0, 1, PASSED)]
  for (const [index, move] of moves.entries()) insertMove(lists, 1, 1 + index, move)
  expect([...lists.subarray(1, 5)].map((move) => [orderingScoreOf(move), pitOf(move), moveResultOf(move)])).toEqual([
    [7, 23, ENDED],
    [7, 2, AGAIN],
    [0, 1, PASSED],
    [-5, 0, PASSED],
  ])
  expect([lists[0], lists[5]]).toEqual([-9999, 9999])
})
