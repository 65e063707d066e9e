import { check } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, type FirstClick, flag, layout, type Position, reveal, view } from './index'
import { at, beside, numberAt } from './testing/boards'

function laid(rows: number, cols: number, mines: number, firstClick: FirstClick, first: Position, seed: number) {
  return layout(reveal(createGame({ rows, cols, mines, firstClick, seed }), first))!
}

describe('the first reveal', () => {
  it('lays the same board for a seed in every release', () => {
    expect(laid(4, 8, 8, 'opening', at(1, 2), 1)).toMatchInlineSnapshot(`
      [
        "*...*..*",
        "....*..*",
        ".....**.",
        ".......*",
      ]
    `)
    expect(laid(4, 8, 8, 'safe', at(1, 2), 1)).toMatchInlineSnapshot(`
      [
        ".**..*..",
        ".*...*..",
        "...*....",
        ".....*.*",
      ]
    `)
    expect(laid(4, 8, 8, 'any', at(1, 2), 1)).toMatchInlineSnapshot(`
      [
        ".**..*..",
        "..*..*..",
        "...*....",
        ".....*.*",
      ]
    `)
    expect(laid(3, 4, 7, 'opening', at(1, 1), 1)).toMatchInlineSnapshot(`
      [
        ".*.*",
        "*..*",
        "*.**",
      ]
    `)
  })

  it('lays every mine, and clears the cell and as many of its neighbours as the board allows', () => {
    const side = fc.integer({ min: 2, max: 6 })
    check(
      fc.property(side, side, fc.nat(), fc.nat(), fc.nat(), (rows, cols, load, place, seed) => {
        const mines = 1 + (load % (rows * cols - 1))
        const first = at(place % rows, Math.floor(place / rows) % cols)
        const lines = laid(rows, cols, mines, 'opening', first, seed)
        const elsewhere = rows * cols - 1 - beside(lines, first).length
        expect(lines.join('').replaceAll('.', '')).toHaveLength(mines)
        expect(lines[first.row]![first.col]).toBe('.')
        expect(numberAt(lines, first)).toBe(Math.max(0, mines - elsewhere))
      }),
    )
  })

  it.each([
    ['any', 2, 3, 2, 15],
    ['safe', 2, 3, 2, 10],
    ['opening', 2, 4, 2, 6],
    ['opening', 2, 3, 4, 3],
  ] as const)(
    'under %s on %i by %i with %i mines gives %i boards equally often',
    (promise, rows, cols, mines, boards) => {
      const tally = new Map<string, number>()
      for (let seed = 0; seed < boards * 200; seed++) {
        const key = laid(rows, cols, mines, promise, at(0, 0), seed).join('')
        tally.set(key, (tally.get(key) ?? 0) + 1)
      }
      expect(tally.size).toBe(boards)
      for (const count of tally.values()) expect(Math.abs(count - 200)).toBeLessThan(50)
    },
  )

  it('takes no notice of flags placed before it, and waits while the cell is flagged', () => {
    const start = createGame({ level: 'beginner', seed: 3 })
    const flagged = flag(start, at(0, 0))
    expect(view(flagged).status).toBe('ready')
    expect(reveal(flagged, at(0, 0))).toBe(flagged)
    expect(layout(reveal(flagged, at(4, 4)))).toEqual(layout(reveal(start, at(4, 4))))
  })
})
