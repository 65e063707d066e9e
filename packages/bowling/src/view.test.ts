import { describe, expect, it } from 'vitest'
import { type BowlingState, createGame, frames, outcome, parseSheet, standings, toText, turn, variants, view } from '.'
import { times } from './testing/play'

const fivePin = () =>
  parseSheet('Ann: X | F13 - - | 11\nBo:', {
    variant: 'five-pin',
    players: [{ name: 'Ann', handicap: 20 }, 'Bo'],
  })

describe('view', () => {
  it('has all of a card', () => {
    expect(view(fivePin())).toMatchObject({
      status: 'playing',
      variant: 'five-pin',
      turn: turn(fivePin()),
      outcome: null,
    })
    expect(view(fivePin()).players[0]).toEqual({
      name: 'Ann',
      frames: frames(fivePin()),
      score: 37,
      penalty: 15,
      handicap: 20,
      total: 57,
      maxScore: 371,
      next: { frame: 2, ball: 1, pinsLeft: 4, standing: [1, 5], counts: [0, 2, 4] },
    })
  })

  it('has no next ball at the end', () => {
    const end = view(parseSheet('XXXXXXXXXXXX'))
    expect(end).toMatchObject({ status: 'over', turn: null, players: [{ next: null }], outcome: { winners: [0] } })
  })

  it('lays out the pins', () => {
    const deck = (state: BowlingState) => view(state).pins.map((pin) => Object.values(pin).join(''))
    expect(deck(fivePin())).toEqual(['1220', '2311', '3502', '4313', '5224'])
    expect(deck(createGame()).join(' ')).toBe('1103 2112 3114 4121 5123 6125 7130 8132 9134 10136')
  })

  it('says how many balls each frame can hold', () => {
    const boxes = variants.map((variant) => view(createGame({ variant })).boxes.join(''))
    expect(boxes).toEqual(['2222222223', '2222222222', '2222222223', ...times(3, '3333333333')])
  })
})

describe('standings', () => {
  const players = ['Ann', { name: 'Bo', handicap: 4 }, 'Cy', { name: 'Di', handicap: 9 }]
  const sheet = (rest: string) =>
    parseSheet(['45', '32', '45', '11'].map((first) => first + rest).join('\n'), { players })

  it('rank with handicap and scratch, and show ties', () => {
    const row = { handicap: 0, score: 9, total: 9, rank: 2, tied: true, scratchRank: 1, scratchTied: true }
    expect(standings(sheet(''))).toEqual([
      {
        player: 3,
        name: 'Di',
        score: 2,
        handicap: 9,
        total: 11,
        rank: 1,
        tied: false,
        scratchRank: 4,
        scratchTied: false,
      },
      { ...row, player: 0, name: 'Ann' },
      { ...row, player: 1, name: 'Bo', score: 5, handicap: 4, scratchRank: 3, scratchTied: false },
      { ...row, player: 2, name: 'Cy' },
    ])
  })

  it('become the outcome at the end', () => {
    expect(outcome(sheet(''))).toBeNull()
    expect(outcome(sheet('--'.repeat(9)))).toEqual({
      winners: [3],
      scratchWinners: [0, 2],
      scores: [9, 5, 9, 2],
      totals: [9, 9, 9, 11],
    })
  })
})

describe('toText', () => {
  it('draws marks over running totals', () => {
    expect(toText(parseSheet('Ann: X (8)/ 9-\nBo: F7')).split('\n')).toEqual([
      '  1     2       3     4     5     6     7     8     9     10',
      'Ann: 48',
      '+-----+-------+-----+-----+-----+-----+-----+-----+-----+-------+',
      '| X   | (8) / | 9 - |     |     |     |     |     |     |       |',
      '|  20 |    39 |  48 |     |     |     |     |     |     |       |',
      '+-----+-------+-----+-----+-----+-----+-----+-----+-----+-------+',
      'Bo: 7 (to bowl)',
      '+-----+-------+-----+-----+-----+-----+-----+-----+-----+-------+',
      '| F 7 |       |     |     |     |     |     |     |     |       |',
      '|   7 |       |     |     |     |     |     |     |     |       |',
      '+-----+-------+-----+-----+-----+-----+-----+-----+-----+-------+',
    ])
  })

  it('shows penalties and handicaps, and nobody to bowl at the end', () => {
    expect(toText(fivePin())).toContain('\nAnn: 37 (15 off for fouls) + 20 = 57\n')
    expect(toText(parseSheet('XXXXXXXXXXXX'))).toContain('\nPlayer 1: 300\n')
  })
})
