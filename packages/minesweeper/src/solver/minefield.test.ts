import { createRng, draw } from '@parlor/core'
import { describe, expect, it } from 'vitest'
import { numberAt, places } from '../testing/boards'
import { Board, MINE } from './board'
import { Minefield } from './minefield'

/**
 * Mends a stuck position once. `o` is an open cell, `O` one that must stay clear and `M` a proved mine; `*` and `.`
 * are unknown. `roll` is 1 for the rare turn on which a mine leaves the unknown cells.
 */
function mended(lines: string[], seed: number, roll = 2) {
  const board = new Board(lines.length, lines[0].length, lines.join('').replace(/[^*M]/g, '').length)
  const marked = (symbols: string) => places(lines).filter(({ row, col }) => symbols.includes(lines[row][col]))
  const cellOf = ({ row, col }) => board.cellAt(row, col)
  const field = new Minefield(board, marked('O').map(cellOf))
  for (const cell of marked('*M').map(cellOf)) field.toggle(board, cell)
  for (const cell of marked('oO').map(cellOf)) board.open(cell, field.shown[cell])
  for (const cell of marked('M').map(cellOf)) board.prove(cell, MINE)
  const [goesOn] = draw(createRng(seed), (r) =>
    field.mend(board, {
      int: () => roll,
      pick: (list) => r.pick(list),
      sample: (list, count) => r.sample(list, count),
    }),
  )
  const layout = lines.map((line, row) =>
    Array.from(line, (_, col) => '.*'[field.mined[cellOf({ row, col })]]).join(''),
  )
  for (const place of places(lines)) expect(field.shown[cellOf(place)]).toBe(numberAt(layout, place))
  return `${layout.join('/')}${goesOn ? '' : ' again'}`
}

const outcomes = (lines: string[], roll?: number) =>
  [...new Set(Array.from({ length: 24 }, (_, seed) => mended(lines, seed, roll)))].sort()

describe('mending a field', () => {
  it.each([
    ['clears a clue where the unknown cells are sparser than the board', ['*o.*.MMMM'], ['...******']],
    ['fills one where they are more crowded', ['*o.*.Moooooo'], ['*.*..*......']],
    ['makes the fewest moves', ['*o.*.', '...*.'], ['...**/...*.', '...*./...**']],
    ['trades with cells that no clue sees', ['*o..o*.MMMM'], ['*.....*****', '.....******']],
    ['trades with those of another clue if it must', ['*o..o*'], ['*.*...', '...*.*']],
    ['moves a mine of a wall behind it', ['MoM*..'], ['*..**.', '*..*.*']],
    [
      'starts again if no trade is left',
      ['Oo*', 'oo.'],
      ['.*./... again', '.../*.. again', '.../.*. again', '.../..* again'],
    ],
  ])('%s', (_, lines, expected) => {
    expect(outcomes(lines)).toEqual(expected)
  })

  it('now and then moves a mine to any clear cell that is not kept so, and starts again', () => {
    expect(outcomes(['OM*o..'], 1)).toEqual(['.*.*.. again', '.*..*. again', '.*...* again'])
  })
})
