import { describe, expect, it } from 'vitest'
import { createGame, frames, isOver, maxScore, roll, score, turn, type Variant, variants } from '..'
import { FOUL, fault, play, tenth, times, totals } from '../testing/play'

const marks = (state: ReturnType<typeof play>) => frames(state).flatMap((frame) => frame.marks)

describe('ten-pin', () => {
  it('gives a strike the next two balls, not the next frame', () => {
    expect(totals(play([10, 10, 4, 2])).slice(0, 4)).toEqual([24, 40, 46, null])
  })

  it('gives a spare the next ball, and calls 0 then 10 a spare', () => {
    expect(frames(play([0, 10, 3]))[0]).toMatchObject({ kind: 'spare', marks: ['-', '/'], score: 13, total: 13 })
  })

  it('counts the bonuses earned so far, but shows no total until it is settled', () => {
    expect([score(play([10, 10])), totals(play([10, 10]))[0]]).toEqual([30, null])
    expect(totals(play([1, 2, 10, 7])).slice(0, 2)).toEqual([3, null])
    expect(frames(play([10, 7]))[0]!.score).toBeNull()
  })

  it('names how each frame went', () => {
    const kinds = frames(play([10, 7, 3, 9, 0, 4])).map(({ kind }) => kind)
    expect(kinds).toEqual(['strike', 'spare', 'open', 'partial', ...times(6, 'empty')])
  })

  it('allows a third ball in the tenth only after a strike or a spare', () => {
    expect(
      [
        [3, 4],
        [3, 7],
        [10, 0],
        [10, 0, 0],
      ].map((balls) => isOver(tenth(balls))),
    ).toEqual([true, false, false, true])
    expect(fault(() => tenth([3, 4, 1]))).toBe('game-over')
  })

  it('resets the pins in the tenth only when they are cleared', () => {
    expect(fault(() => tenth([10, 6, 10]))).toBe('illegal-move pins')
    expect(frames(tenth([10, 6, 4]))[9]).toMatchObject({ marks: ['X', '6', '/'], kind: 'strike', total: 20 })
    expect(frames(tenth([6, 4, 10]))[9]).toMatchObject({ marks: ['6', '/', 'X'], kind: 'spare', total: 20 })
  })

  it('knows the best score still possible', () => {
    const games = [[], [9], [9, 0], [...times(9, 10), 7, 3], times(20, 1)]
    expect(games.map((balls) => maxScore(play(balls)))).toEqual([300, 290, 279, 277, 20])
  })
})

describe('a foul', () => {
  it('uses the ball, scores 0, and has its pins set up again', () => {
    const state = play([10, { pins: 7, foul: true }])
    expect([score(state), turn(state)!.pinsLeft, turn(state)!.ball]).toEqual([10, 10, 1])
    expect(frames(state)[1]).toMatchObject({ marks: ['F'], balls: [{ pins: 7, foul: true, split: false }] })
  })

  it('makes a following ten a spare, in the tenth too', () => {
    expect(marks(play([{ pins: 10, foul: true }, 10]))).toEqual(['F', '/'])
    expect(frames(tenth([10, FOUL, 10]))[9]).toMatchObject({ marks: ['X', 'F', '/'], total: 20 })
    expect([isOver(tenth([FOUL, 10])), isOver(tenth([7, { pins: 3, foul: true }]))]).toEqual([false, true])
  })

  it('on the second of three balls leaves the pins of the first', () => {
    const state = play([{ standing: [7, 8, 10] }, { standing: [7], foul: true }], 'duckpin')
    expect(turn(state)).toMatchObject({ pinsLeft: 3, standing: [7, 8, 10] })
    expect(frames(roll(state, 3))[0]).toMatchObject({ kind: 'flat', marks: ['7', 'F', '3'], total: 10 })
  })
})

describe('the variants', () => {
  it('are six, each with its perfect game', () => {
    expect(variants.map((variant) => [variant, maxScore(createGame({ variant }))])).toEqual([
      ['ten-pin', 300],
      ['current-frame', 300],
      ['no-tap', 300],
      ['candlepin', 300],
      ['duckpin', 300],
      ['five-pin', 450],
    ])
  })

  it('current-frame settles each frame at once, and has no fill balls', () => {
    expect(totals(play([10, 7, 3, FOUL, 10, 4, 1], 'current-frame')).slice(0, 4)).toEqual([30, 47, 57, 62])
    expect(totals(tenth([10], 'current-frame'))[9]).toBe(30)
  })

  it('no-tap calls 9 a strike on the first ball at any fresh rack, and at no other', () => {
    expect(frames(tenth([9, 9, 9], 'no-tap'))[9]).toMatchObject({ marks: ['X', 'X', 'X'], total: 30 })
    expect(frames(tenth([8, 2, 9], 'no-tap'))[9]!.total).toBe(20)
    expect(frames(tenth([9, 0, 9], 'no-tap'))[9]!.total).toBe(19)
    expect(marks(play([0, 9, FOUL, 9, { pins: 9, foul: true }], 'no-tap'))).toEqual([...'-9F9F'])
  })

  it.each(['candlepin', 'duckpin'] as Variant[])('%s has three balls, and a flat 10 for the third', (variant) => {
    const state = play([10, 3, 3, 4, 5, 5, 0, 0, 10], variant)
    expect(totals(state).slice(0, 4)).toEqual([16, 26, 36, 46])
    expect(marks(state).join('')).toBe('X3345/--X')
    const ends = [
      [10, 10],
      [5, 5],
      [3, 3],
      [10, 3, 3],
      [5, 5, 10],
      [3, 3, 4],
    ]
    expect(ends.map((balls) => isOver(tenth(balls, variant)))).toEqual([false, false, false, true, true, true])
  })

  it('five-pin counts what the pins are worth', () => {
    const state = play([15, 13, 2, 0, 0, 15, { standing: [1, 2] }], 'five-pin')
    expect([totals(state).slice(0, 3), score(state)]).toEqual([[30, 45, 60], 70])
    expect(marks(state)).toEqual(['X', '13', '/', '-', '-', '15', '10'])
  })

  it('five-pin counts the pins of a foul, and takes 15 off for each, down to 0', () => {
    const state = play([15, { pins: 15, foul: true }, 10, FOUL, 0], 'five-pin')
    expect([marks(state), totals(state)[2], score(state)]).toEqual([['X', 'F15', '10', 'F', '-'], 75, 45])
    expect(score(play([{ pins: 5, foul: true }], 'five-pin'))).toBe(0)
    expect(score(play([{ standing: [1] }], 'five-pin'))).toBe(13)
  })
})

it.each([score, maxScore, frames])('a selector refuses a player who is not there', (select) => {
  const choices = [{ player: 1 }, { player: -1 }, { player: '0' }, { who: 0 }, 0]
  expect(choices.map((choice) => fault(() => select(createGame(), choice as never)))).toEqual([
    ...times(3, 'invalid-options player'),
    'invalid-options who',
    'invalid-options',
  ])
})
