import { describe, expect, it } from 'vitest'
import { at, beside, picture, places } from '../testing/boards'
import { Board, boardOf, MINE, OPEN, SAFE } from './board'

describe("the solver's board", () => {
  it('begins with every neighbour unknown, and none beyond the edge', () => {
    const grid = picture('####', '####', '####')
    const board = new Board(3, 4, 2)
    for (const place of places(grid)) {
      const around = board.around(board.cellAt(place.row, place.col))
      expect(around.map((cell) => board.positionOf(cell))).toEqual(beside(grid, place))
    }
  })

  it('has a clue for each number beside an unknown cell, less the mines that are proved', () => {
    const board = boardOf(picture('01*2#'), 2)
    expect(board.clues()).toEqual([{ at: board.cellAt(0, 3), cells: [board.cellAt(0, 4)], mines: 1 }])
    expect([board.countClues(), board.unknown, board.mines]).toEqual([1, 1, 1])
    expect([0, 2, 4].map((col) => board.touches(board.cellAt(0, col), OPEN))).toEqual([true, true, true])
    expect([0, 1, 4].map((col) => board.touches(board.cellAt(0, col), MINE))).toEqual([false, true, false])
  })

  it('queues a clue once, again after it is taken, and not when it has nothing left to say', () => {
    const board = boardOf(picture('#1#', '###'), 1)
    const clue = board.cellAt(0, 1)
    board.prove(board.cellAt(0, 0), SAFE)
    expect([board.takeChanged(), board.changed]).toEqual([clue, []])
    for (const { row, col } of [at(1, 0), at(1, 1), at(1, 2)]) board.prove(board.cellAt(row, col), SAFE)
    expect([board.takeChanged(), board.changed]).toEqual([clue, []])
    board.prove(board.cellAt(0, 2), MINE)
    expect(board.changed).toEqual([])

    for (let round = 0; round < 2; round++) {
      board.putOff(clue)
      board.putOff(clue)
      expect([board.takeUnpaired(), board.unpaired]).toEqual([clue, []])
    }
  })

  it('takes back a mine that is moved away', () => {
    const board = boardOf(picture('1*#'), 1)
    board.unproveMine(board.cellAt(0, 1))
    expect([board.mines, board.safe, board.missing[board.cellAt(0, 0)]]).toEqual([1, [board.cellAt(0, 1)], 1])
  })
})
