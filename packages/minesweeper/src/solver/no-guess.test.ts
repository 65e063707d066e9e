import { check, refusal } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, view } from '../index'
import { at, numberAt } from '../testing/boards'
import { fallsToLogic } from '../testing/brute-force'
import { followHints } from '../testing/hints'
import { generateNoGuess } from './index'

const NODES = { nodes: 2_000_000 }

describe('generateNoGuess', () => {
  it('makes small boards that brute force clears without a guess', () => {
    const side = fc.integer({ min: 4, max: 5 })
    const start = fc.record({ row: fc.nat(3), col: fc.nat(3) }, { noNullPrototype: true })
    check(
      fc.property(
        fc.record({ rows: side, cols: fc.constant(5), mines: fc.integer({ min: 1, max: 7 }), seed: fc.nat(), start }),
        (options) => {
          const board = generateNoGuess(options, NODES)
          expect(view(createGame(board))).toMatchObject({ rows: options.rows, cols: 5, mines: options.mines })
          expect(board.start).toEqual(options.start)
          expect(numberAt(board.layout, board.start)).toBe(0)
          expect(fallsToLogic(board.layout, board.start)).toBe(true)
        },
      ),
      40,
    )
  })

  it.each([
    [16, 30, 99],
    [16, 30, 170],
    [9, 9, 40],
    [9, 9, 60],
  ])('makes %i by %i with %i mines, which hints clear without a risk', (rows, cols, mines) => {
    const game = createGame(generateNoGuess({ rows, cols, mines, seed: 1, start: at(4, 5) }, NODES))
    expect(game.mines).toBe(mines)
    expect(followHints(game, ({ mineProbability }) => expect(mineProbability).toBe(0)).status).toBe('won')
  })

  it('gives the same board for a seed, and another for another', () => {
    const make = (seed: number) => generateNoGuess({ level: 'beginner', seed, start: at(0, 0) })
    expect(make(1)).toEqual(make(1))
    expect(make(1)).not.toEqual(make(2))
  })

  it('makes a board whose only safe cell is the start', () => {
    expect(generateNoGuess({ rows: 2, cols: 2, mines: 3, seed: 1, start: at(1, 0) }).layout).toEqual(['**', '.*'])
  })

  it('is too large where every board needs a guess, or past its budget', () => {
    const impossible = { rows: 2, cols: 2, mines: 1, seed: 1, start: at(0, 0) }
    expect(refusal(() => generateNoGuess(impossible, { nodes: 50_000 })).code).toBe('too-large')
    expect(refusal(() => generateNoGuess({ level: 'expert', seed: 1, start: at(0, 0) }, { nodes: 1000 })).code).toBe(
      'too-large',
    )
  })

  it.each([
    [{ level: 'expert', seed: 1 }, 'start'],
    [{ level: 'expert', seed: 1, start: at(16, 0) }, 'start.row'],
    [{ level: 'expert', start: at(0, 0) }, 'seed'],
    [{ level: 'expert', seed: 1, start: at(0, 0), firstClick: 'safe' }, 'firstClick'],
    [{ rows: 2, cols: 2, mines: 4, seed: 1, start: at(0, 0) }, 'mines'],
  ])('refuses %j, naming %s', (options, path) => {
    expect(refusal(() => generateNoGuess(options as never))).toMatchObject({ code: 'invalid-options', path })
  })
})
