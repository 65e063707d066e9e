import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, layout, reveal, view } from '../index'
import { at, picture } from '../testing/boards'

const custom = { rows: 4, cols: 5, mines: 3, seed: 1 }

describe('createGame', () => {
  it.each([
    ['beginner', 9, 9, 10],
    ['intermediate', 16, 16, 40],
    ['expert', 16, 30, 99],
  ] as const)('makes %s %i by %i with %i mines', (level, rows, cols, mines) => {
    expect(view(createGame({ level, seed: 1 }))).toMatchObject({ rows, cols, mines, firstClick: 'opening' })
  })

  it('begins with every cell hidden and no mine laid', () => {
    const state = createGame({ rows: 2, cols: 3, mines: 2, seed: 1, firstClick: 'safe' })
    expect(view(state)).toEqual({
      status: 'ready',
      rows: 2,
      cols: 3,
      mines: 2,
      minesLeft: 2,
      safeLeft: 4,
      elapsed: 0,
      startedAt: null,
      firstClick: 'safe',
      cells: picture('###', '###'),
      outcome: null,
    })
    expect(layout(state)).toBeNull()
    expect(state.cells[0]).not.toBe(state.cells[1])
  })

  it('takes a layout as given, and keeps its own copy', () => {
    const lines = ['.*', '**']
    const state = createGame({ layout: lines })
    lines.pop()
    layout(state)!.pop()
    expect(layout(state)).toEqual(['.*', '**'])
    expect(view(state)).toMatchObject({ status: 'ready', mines: 3, firstClick: 'any' })
  })

  it('reveals the start, which may win at once', () => {
    expect(view(createGame({ layout: ['..*.'], start: at(0, 0) })).cells).toEqual(picture('01##'))
    expect(view(createGame({ layout: ['..', '..'], start: at(1, 1) })).status).toBe('won')
  })

  it.each(['opening', 'safe', 'any'] as const)(
    'takes a start with a seed as that very click, under %s',
    (firstClick) => {
      for (let seed = 0; seed < 20; seed++) {
        const options = { ...custom, seed, firstClick }
        expect(createGame({ ...options, start: at(3, 4) })).toEqual(reveal(createGame(options), at(3, 4)))
      }
    },
  )

  it('runs the clock from startedAt, in whole milliseconds', () => {
    const state = createGame({ layout: ['.*.'], start: at(0, 0), startedAt: 1000.5 })
    expect(view(reveal(state, { ...at(0, 2), at: 3500 }))).toMatchObject({ startedAt: 1000, elapsed: 2500 })
  })

  it('leaves no trace of an option that is off', () => {
    const state = createGame({ ...custom, countClicks: false, chordFlags: false })
    expect(Object.keys(state).slice(-2)).toEqual(['startedAt', 'latestAt'])
  })

  it('counts an option that is undefined as left out', () => {
    const options = { ...custom, level: undefined, layout: undefined, start: undefined, firstClick: undefined }
    expect(createGame(options as never)).toEqual(createGame(custom))
  })

  it('takes 1,000 cells a side, and a board with one safe cell', () => {
    expect(view(createGame({ rows: 1000, cols: 1, mines: 999, seed: 1 })).safeLeft).toBe(1)
    expect(view(createGame({ layout: ['.'.repeat(1000)] })).cols).toBe(1000)
  })

  it.each([
    [{ ...custom, rows: 0 }, 'rows'],
    [{ ...custom, cols: 0 }, 'cols'],
    [{ ...custom, cols: '5' }, 'cols'],
    [{ ...custom, mines: 0 }, 'mines'],
    [{ ...custom, mines: 20 }, 'mines'],
    [{ ...custom, rows: 1, cols: 1, mines: 1 }, 'mines'],
    [{ ...custom, seed: undefined }, 'seed'],
    [{ ...custom, firstClick: 'lucky' }, 'firstClick'],
    [{ ...custom, firstClick: null }, 'firstClick'],
    [{ ...custom, questionMarks: 1 }, 'questionMarks'],
    [{ ...custom, start: at(4, 0) }, 'start.row'],
    [{ ...custom, start: at(0, 5) }, 'start.col'],
    [{ ...custom, startedAt: 0 }, 'startedAt'],
    [{ ...custom, start: at(0, 0), startedAt: '0' }, 'startedAt'],
    [{ ...custom, countClicks: 'yes' }, 'countClicks'],
    [{ ...custom, chordFlags: null }, 'chordFlags'],
    [{ ...custom, colour: 'red' }, 'colour'],
    [{ seed: 1 }, 'level'],
    [{ seed: 1, cols: 3 }, 'rows'],
    [{ seed: 1, mines: 3 }, 'rows'],
    [{ seed: 1, rows: 3 }, 'cols'],
    [{ seed: 1, level: 'constructor' }, 'level'],
    ...['rows', 'cols', 'mines'].map((key) => [{ seed: 1, level: 'expert', [key]: 9 }, key]),
    ...['level', 'rows', 'cols', 'mines', 'seed', 'firstClick'].map((key) => [{ layout: ['.*'], [key]: 1 }, key]),
    [{ layout: '.*' }, 'layout'],
    [{ layout: [] }, 'layout'],
    [{ layout: [''] }, 'layout'],
    [{ layout: ['**'] }, 'layout'],
    [{ layout: ['..', '.'] }, 'layout[1]'],
    [{ layout: ['..', '.x'] }, 'layout[1]'],
    [{ layout: [['.']] }, 'layout[0]'],
    [{ layout: ['.*'], start: at(0, 1) }, 'start'],
    [{ layout: ['.*'], start: null }, 'start'],
    [{ layout: ['.*'], start: at(1, 0) }, 'start.row'],
    [{ layout: ['.*'], start: at(0, 2) }, 'start.col'],
  ])('refuses %j, naming %s', (options, path) => {
    expect(refusal(() => createGame(options as never))).toMatchObject({ code: 'invalid-options', path })
  })

  it.each([
    ['rows', { ...custom, rows: 1001 }],
    ['cols', { ...custom, cols: 1001 }],
    ['layout', { layout: Array(1001).fill('.') }],
    ['layout[0]', { layout: ['.'.repeat(1001)] }],
  ])('calls more than 1,000 cells a side in %s too large', (path, options) => {
    expect(refusal(() => createGame(options))).toMatchObject({ code: 'too-large', path })
  })
})
