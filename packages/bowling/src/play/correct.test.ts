import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { correct, createGame, formatSheet, frames, isOver, parseSheet, previewFrame, turn, updatePlayer } from '..'
import { fault } from '../testing/play'

const after = (sheet: string, frame: number, balls: number[], player?: number) =>
  correct(parseSheet(sheet), { frame, balls, player })

describe('correct', () => {
  it('rewrites a frame and keeps the later ones', () => {
    expect(after('X X X 7', 1, [9, 1])).toEqual(parseSheet('X 9/ X 7'))
    expect(after('Ann: X X\nBo: 72 X', 0, [10], 1)).toEqual(parseSheet('Ann: X X\nBo: X X'))
  })

  it('may finish, unfinish or remove the latest frame, and moves the turn with it', () => {
    expect(after('X 7', 1, [10])).toEqual(parseSheet('X X'))
    expect(after('X 7', 1, [6])).toEqual(parseSheet('X 6'))
    expect(after('X 72', 1, [])).toEqual(parseSheet('X'))
    expect(turn(after('Ann: X\nBo: X\nCy:', 0, [4], 0))).toMatchObject({ player: 0, frame: 0, ball: 1 })
    expect(turn(after('Ann: X\nBo: X', 0, [4], 0))!.player).toBe(0)
  })

  it('reopens a finished game', () => expect(isOver(after('XXXXXXXXX 72', 9, [7, 3]))).toBe(false))

  it('takes back the balls that frames gave, and returns the same state', () => {
    const state = correct(parseSheet('F8 X (8)'), { frame: 1, balls: [{ standing: [7, 10] }, 2] })
    expect(formatSheet(state)).toBe('F8 (8)/ (8)')
    for (const frame of [0, 1, 2]) expect(correct(state, { frame, balls: frames(state)[frame]!.balls })).toBe(state)
  })

  it.each([
    [{ frame: 0, balls: [3] }, 'illegal-move balls'],
    [{ frame: 1, balls: [] }, 'illegal-move balls'],
    [{ frame: 3, balls: [10] }, 'illegal-move frame'],
    [{ frame: -1, balls: [10] }, 'illegal-move frame'],
    [{ frame: 0, balls: [10, 0] }, 'illegal-move balls[1]'],
    [{ frame: 0, balls: [7, 7] }, 'illegal-move balls[1].pins'],
    [{ frame: 0, balls: [10], player: 1 }, 'illegal-move player'],
    [{ frame: 0, balls: [10], player: '0' }, 'invalid-action player'],
    [{ frame: 0, balls: ['X'] }, 'invalid-action balls[0]'],
    [{ frame: 0, balls: [{ pins: 'X' }] }, 'invalid-action balls[0].pins'],
    [{ frame: 0, balls: [{ pins: 10, player: 0 }] }, 'invalid-action balls[0].player'],
    [{ frame: 0 }, 'invalid-action balls'],
    [{ balls: [] }, 'invalid-action frame'],
    [{ frame: 0, balls: [10], extra: 1 }, 'invalid-action extra'],
  ])('refuses %j', (correction, expected) => {
    expect(fault(() => correct(parseSheet('X X 7'), correction as never))).toBe(expected)
  })

  it('says how far the player has bowled', () => {
    expect(refusal(() => after('', 0, [10])).message).toMatch(/no frame yet; got frame 1/)
    expect(refusal(() => after('X X', 2, [10])).message).toMatch(/up to frame 2; got frame 3/)
  })

  it('needs the player when there are several', () => {
    expect(fault(() => after('X\nX', 0, [10]))).toBe('invalid-action player')
  })
})

describe('previewFrame', () => {
  const game = () => parseSheet('X X')

  it('offers the legal balls until the frame is finished', () => {
    expect(previewFrame(game(), { frame: 0, balls: [{ standing: [7, 10] }] })).toEqual({
      balls: [{ pins: 8, foul: false, split: true, standing: [7, 10] }],
      marks: ['8'],
      kind: 'partial',
      next: { frame: 0, ball: 1, pinsLeft: 2, standing: [7, 10], counts: [0, 1, 2] },
      ready: false,
    })
    expect(previewFrame(game(), { frame: 0, balls: [8, 2] })).toMatchObject({ next: null, ready: true })
  })

  it('is ready at once for the latest frame', () =>
    expect(previewFrame(game(), { frame: 1, balls: [] }).ready).toBe(true))

  it('refuses what correct would', () => {
    expect(fault(() => previewFrame(game(), { frame: 0, balls: [7, 7] }))).toBe('illegal-move balls[1].pins')
    expect(fault(() => previewFrame(game(), { extra: 0 } as never))).toBe('invalid-action extra')
  })
})

describe('updatePlayer', () => {
  const game = () => createGame({ players: ['Ann', { name: 'Bo', handicap: 5 }] })

  it('changes what is given and keeps the rest', () => {
    expect(updatePlayer(game(), { player: 1, name: 'Cy' }).players[1]).toMatchObject({ name: 'Cy', handicap: 5 })
    expect(updatePlayer(game(), { player: 1, handicap: 0 }).players[1]).toMatchObject({ name: 'Bo', handicap: 0 })
    const same = game()
    expect(updatePlayer(same, { player: 1, name: 'Bo' })).toBe(same)
    expect(updatePlayer(parseSheet('XXXXXXXXXXXX'), { name: 'Di' })).toEqual(parseSheet('Di: XXXXXXXXXXXX'))
  })

  it.each([
    [{ name: 'Cy' }, 'invalid-action player'],
    [{ player: '0' }, 'invalid-action player'],
    [{ player: 0, name: ' ' }, 'invalid-action name'],
    [{ player: 0, handicap: 0.5 }, 'invalid-action handicap'],
    [{ player: 0, average: 1 }, 'invalid-action average'],
    [{ player: 2 }, 'illegal-move player'],
    [{ player: 0, handicap: -1 }, 'illegal-move handicap'],
    [{ player: 0, handicap: 1001 }, 'illegal-move handicap'],
  ])('refuses %j', (update, expected) => expect(fault(() => updatePlayer(game(), update as never))).toBe(expected))
})
