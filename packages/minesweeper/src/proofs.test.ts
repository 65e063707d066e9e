import { check } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  boardStats,
  createGame,
  formatBoard,
  isOver,
  layout,
  type Position,
  parseBoard,
  RuleError,
  reveal,
  step,
  view,
} from './index'
import { at, beside, clicks, laid, layouts, numberAt, places } from './testing/boards'
import { Model } from './testing/model'

const FORMATS = ['text', 'mbf', 'pttacg', 'tatham'] as const

describe('any game', () => {
  it('goes as it does in a naive model, and its events tell of every change', () => {
    const moves = fc.array(clicks(5), { maxLength: 60, size: 'max' })
    check(
      fc.property(layouts(6, 6), fc.boolean(), moves, (layout, questionMarks, actions) => {
        const model = new Model(layout, questionMarks)
        const cols = layout[0]!.length
        let state = createGame({ layout, questionMarks })
        for (const { type, row, col } of actions) {
          const action = { type, row: row % layout.length, col: col % cols }
          const result = step(state, action)
          expect(result.ok).toBe(!isOver(state))
          if (!result.ok) break
          model.play(action)
          const { cells, status, mines, minesLeft, safeLeft } = view(result.state)
          expect([cells, status, safeLeft]).toEqual([model.cells, model.status, model.safeLeft()])
          expect(mines - minesLeft).toBe(model.count('flag', 'wrong-flag'))

          const before = state.cells.flat()
          const changed = cells.flat().flatMap((cell, index) => (cell === before[index] ? [] : [index]))
          const told = result.events.flatMap((event) => ('cells' in event ? event.cells : event.row * cols + event.col))
          expect(told.sort((a, b) => a - b)).toEqual(changed)
          const shared = cells.map((line, index) => line === state.cells[index])
          expect(shared).toEqual(cells.map((_, line) => !changed.some((index) => Math.floor(index / cols) === line)))
          state = result.state
        }
      }),
    )
  })
})

describe('the first reveal', () => {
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
})

describe('boardStats', () => {
  it('counts the reveals that clear a board when the zeros go first', () => {
    check(
      fc.property(layouts(9, 9), (layout) => {
        const safe = places(layout).filter(({ row, col }) => layout[row]![col] === '.')
        safe.sort((a, b) => numberAt(layout, a) - numberAt(layout, b))
        const clicked: Position[] = []
        let state = createGame({ layout })
        for (const place of safe) {
          if (state.cells[place.row]![place.col] !== 'hidden') continue
          state = reveal(state, place)
          clicked.push(place)
        }
        const openings = clicked.filter((place) => numberAt(layout, place) === 0).length
        expect(boardStats(state)).toMatchObject({ bbbv: clicked.length, openings })
      }),
    )
  })
})

describe('parseBoard', () => {
  it('answers anything with a playable board or a coded refusal', () => {
    const written = fc
      .tuple(layouts(4, 4), fc.constantFrom(...FORMATS))
      .map(([lines, format]) => formatBoard(createGame({ layout: lines }), format))
    const spoilt = fc
      .tuple(written, fc.nat(24), fc.nat(2), fc.uint8Array({ maxLength: 2, max: 127 }))
      .map(([whole, place, cut, noise]) => {
        const all = Buffer.from(whole)
        const joined = Buffer.concat([all.subarray(0, place), noise, all.subarray(place + cut)])
        return typeof whole === 'string' ? joined.toString() : joined
      })
    check(
      fc.property(fc.oneof(spoilt, spoilt, fc.string({ unit: 'binary' }), fc.uint8Array()), (input) => {
        try {
          createGame(parseBoard(input))
        } catch (error) {
          expect(error).toBeInstanceOf(RuleError)
          expect(['invalid-notation', 'too-large']).toContain((error as RuleError).code)
        }
      }),
      500,
    )
  })

  it('reads back what formatBoard wrote', () => {
    check(
      fc.property(layouts(12, 12), fc.constantFrom(...FORMATS), (lines, format) => {
        expect(layout(createGame(parseBoard(formatBoard(createGame({ layout: lines }), format))))).toEqual(lines)
      }),
    )
  })
})
