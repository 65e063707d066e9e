import { describe, expect, it } from 'vitest'
import { createGame, resign, sow, toText, view } from './index'
import { kalah } from './testing/games'

const game = sow(createGame({ pitsPerSide: 2, stonesPerPit: 3, players: ['Ann', 'Bo'] }), 0)

describe('view', () => {
  it('has all that is needed to draw a game', () => {
    expect(view(game)).toStrictEqual({
      status: 'playing',
      variant: 'kalah',
      rules: { emptyCapture: false, end: 'either-side', leftovers: 'owner' },
      players: ['Ann', 'Bo'],
      pits: [0, 4, 1, 4, 3, 0],
      sides: [
        { row: [0, 1], store: 2 },
        { row: [3, 4], store: 5 },
      ],
      scores: [1, 0],
      turn: 1,
      ply: 1,
      legalPits: [3, 4],
      outcome: null,
    })
  })

  it('has an outcome and nobody to move at the end', () => {
    expect(view(resign(game, 0))).toMatchObject({ status: 'over', turn: null, legalPits: [], outcome: { winner: 1 } })
  })
})

describe('toText', () => {
  it('draws the board from the south', () => {
    expect(toText(game).split('\n')).toEqual([
      '      b  a   Bo',
      '      3  4',
      '[ 0]       [ 1]',
      '      0  4',
      '      A  B   Ann',
      'Bo to move',
    ])
  })

  it('widens for large counts', () => {
    expect(toText(kalah([100, 2, 3, 4]))).toContain('        3\n[  4]     [  2]\n      100\n')
  })

  it('says how the game ended', () => {
    const ends = [resign(game, 1), kalah([0, 2, 0, 5]), kalah([0, 2, 0, 2])].map((end) =>
      toText(end).split('\n').at(-1),
    )
    expect(ends).toEqual(['Ann wins: Bo resigned', 'North wins 5-2', 'Drawn 2-2'])
  })
})
