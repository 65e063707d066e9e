import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, frames, isSplit, isWashout, legalActions, type Roll, roll, score, turn, type Variant } from '..'
import { FOUL, fault, play, tenth, times } from '../testing/play'

const ALL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
const counts = (balls: (number | Roll)[], variant?: Variant) =>
  legalActions(play(balls, variant)).map(({ pins }) => pins)
const lastBall = (balls: (number | Roll)[], variant?: Variant) =>
  frames(play(balls, variant))
    .flatMap((frame) => frame.balls)
    .at(-1)!

describe('a ball', () => {
  it('says what would be right', () => {
    expect(refusal(() => play([10, 10, 10, 7, 7])).message).toBe('Only 3 pins are standing in frame 4; got 7.')
    expect(refusal(() => play([9, 2])).message).toBe('Only 1 pin is standing in frame 1; got 2.')
    expect(refusal(() => play([11, 3], 'five-pin')).message).toBe('The pins can count 0, 2, 4 in frame 1; got 3.')
    expect(refusal(() => play([{ standing: [7, 10] }, { standing: [4, 7] }])).message).toMatch(/7-10 .*4-7/)
  })

  it.each([
    [1.5, 'invalid-action pins'],
    ['3', 'invalid-action pins'],
    [null, 'invalid-action'],
    [{}, 'invalid-action pins'],
    [{ foul: false, split: true }, 'invalid-action pins'],
    [{ pins: '1' }, 'invalid-action pins'],
    [{ pins: 1, foul: 1 }, 'invalid-action foul'],
    [{ pins: 1, split: 1 }, 'invalid-action split'],
    [{ pins: 1, player: 0.5 }, 'invalid-action player'],
    [{ pins: 1, type: 'correct' }, 'invalid-action type'],
    [{ standing: 7 }, 'invalid-action standing'],
    [{ standing: [7, 7] }, 'invalid-action standing'],
    [{ standing: [7, '8'] }, 'invalid-action standing[1]'],
    [-1, 'illegal-move pins'],
    [11, 'illegal-move pins'],
    [{ pins: 11, foul: true }, 'illegal-move pins'],
    [{ standing: [0] }, 'illegal-move standing'],
    [{ standing: [33] }, 'illegal-move standing'],
    [{ standing: [7], pins: 8 }, 'illegal-move pins'],
    [{ standing: [7], pins: 0 }, 'illegal-move pins'],
    [{ pins: 1, player: 1 }, 'illegal-move player'],
    [{ pins: 9, split: true }, 'illegal-move split'],
    [{ pins: 0, split: true }, 'illegal-move split'],
    [{ pins: 8, split: true, foul: true }, 'illegal-move split'],
    [{ standing: [6, 10], split: true }, 'illegal-move split'],
    [{ standing: [7, 10], split: false }, 'illegal-move split'],
  ])('refuses %j', (ball, expected) => expect(fault(() => roll(createGame(), ball as never))).toBe(expected))

  it('is judged for its form, then for the end of the game, then for the rules', () => {
    expect([0.5, 11].map((pins) => fault(() => tenth([0, 0, pins])))).toEqual(['invalid-action pins', 'game-over'])
  })

  it('is stored as its count unless there is more to tell', () => {
    expect(play([{ pins: 3, foul: false }, FOUL, { standing: [10, 7] }])).toEqual({
      game: 'bowling',
      version: 1,
      variant: 'ten-pin',
      players: [
        {
          name: 'Player 1',
          handicap: 0,
          frames: [[3, { pins: 0, foul: true, split: false }]],
          current: [{ pins: 8, foul: false, split: true, standing: [7, 10] }],
        },
      ],
      turn: 0,
    })
  })
})

describe('the pins standing', () => {
  it('are known until a bare count hides them', () => {
    const games = [[], [0], [FOUL], [7], [{ standing: [7, 10] }], [7, 3]]
    expect(games.map((balls) => turn(play(balls))!.standing)).toEqual([ALL, ALL, ALL, null, [7, 10], ALL])
    expect(turn(tenth([{ standing: [7] }, 1]))!.standing).toEqual(ALL)
  })

  it('give the count, after a bare count too', () => {
    expect(score(play([7, { standing: [10] }]))).toBe(9)
    expect(score(play([8, { standing: [7, 10] }]))).toBe(8)
    expect(fault(() => play([8, { standing: [4, 7, 10] }]))).toBe('illegal-move standing')
  })

  it('never include one that fell, even across a bare count', () => {
    const start = [{ standing: [4, 7, 10] }, 1]
    expect(turn(play(start, 'candlepin'))!.standing).toBeNull()
    expect(fault(() => play([...start, { standing: [6] }], 'candlepin'))).toBe('illegal-move standing')
  })

  it('allow each count up to their number', () => {
    expect([counts([7]), counts(times(12, 10))]).toEqual([[0, 1, 2, 3], []])
    expect(legalActions(play([9]))[1]).toEqual({ type: 'roll', pins: 1 })
  })

  it('in five-pin allow the counts of every leave that the counts so far could mean', () => {
    expect(counts([], 'five-pin')).toEqual([0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15])
    expect(counts([10], 'five-pin')).toEqual([0, 2, 3, 5])
    expect(counts([{ standing: [3] }], 'five-pin')).toEqual([0, 5])
    expect(counts([10, 2], 'five-pin')).toEqual([0, 3])
    expect(counts([6, 5], 'five-pin')).toEqual([0, 2, 4])
    expect(counts([{ pins: 11, foul: true }], 'five-pin')).toEqual([0, 2, 4])
    expect([[11], [10], [13]].map((balls) => turn(play(balls, 'five-pin'))!.standing)).toEqual([[1, 5], null, null])
    expect(score(play([10, { standing: [5] }], 'five-pin'))).toBe(13)
    expect(fault(() => play([10, { standing: [1, 5] }], 'five-pin'))).toBe('illegal-move standing')
    expect(fault(() => play([1], 'five-pin'))).toBe('illegal-move pins')
  })
})

describe('splits', () => {
  const leaves = Array.from({ length: 1024 }, (_, mask) => ALL.filter((pin) => (mask >> (pin - 1)) & 1))

  it('are 459 of the leaves, and washouts 312', () => {
    expect([leaves.filter(isSplit).length, leaves.filter(isWashout).length]).toEqual([459, 312])
    expect(
      [
        [10, 7],
        [2, 3, 5],
        [2, 8],
        [2, 4, 5],
        [1, 7, 10],
      ].map(isSplit),
    ).toEqual([true, true, false, false, false])
    expect(
      [
        [1, 2, 10],
        [1, 3],
        [7, 10],
      ].map(isWashout),
    ).toEqual([true, false, false])
  })

  it.each([isSplit, isWashout])('are asked of pins from 1 to 10 alone', (ask) => {
    expect([[11], [0], [7, 7], '7'].map((pins) => fault(() => ask(pins as never)))).toEqual([
      ...times(2, 'invalid-options standing[0]'),
      ...times(2, 'invalid-options standing'),
    ])
  })

  it('are left only by a fair first ball at a rack', () => {
    const split = { standing: [7, 10] }
    const games = [[split], [...times(10, 10), split], [0, split], [{ ...split, foul: true }], [{ standing: [6, 10] }]]
    expect(games.map((balls) => lastBall(balls).split)).toEqual([true, true, false, false, false])
    expect(fault(() => play([1, { pins: 5, split: true }]))).toBe('illegal-move split')
  })

  it('can be marked without their pins, and only so in five-pin', () => {
    expect(lastBall([{ pins: 8, split: true }])).toEqual({ pins: 8, foul: false, split: true })
    expect(lastBall([{ standing: [2, 3] }], 'five-pin').split).toBe(false)
    expect(lastBall([{ standing: [1, 5], split: true }], 'five-pin').split).toBe(true)
    expect(fault(() => play([{ pins: 12, split: true }], 'five-pin'))).toBe('illegal-move split')
  })
})

describe('several players', () => {
  const start = () => createGame({ players: ['Ann', 'Bo', 'Cy'] })
  const up = (balls: (number | Roll)[]) => {
    const { player, frame, ball } = turn(balls.reduce(roll, start()))!
    return [player, frame, ball]
  }

  it('take turns by frame', () => {
    expect([[3], [3, 4], [10, 10], [10, 10, 10]].map(up)).toEqual([
      [0, 0, 1],
      [1, 0, 0],
      [2, 0, 0],
      [0, 1, 0],
    ])
  })

  it('may bowl out of order, and are then passed over', () => {
    expect(up([{ pins: 10, player: 1 }])).toEqual([0, 0, 0])
    expect(up([{ pins: 10, player: 1 }, 10])).toEqual([2, 0, 0])
    expect(up([{ pins: 4, player: 1 }, 10])).toEqual([1, 0, 1])
  })

  it('cannot bowl an eleventh frame while others play on', () => {
    expect(fault(() => up(times(13, { pins: 10, player: 2 })))).toBe('illegal-move player')
  })

  it('share the cards that a ball leaves alone', () => {
    const state = start()
    expect(roll(state, 3).players[1]).toBe(state.players[1])
  })
})
