import { describe, expect, it } from 'vitest'
import { TEN_PIN } from '../../model/variants'
import { nameKey } from '../vocabulary'
import { cutAtSpace, cutLine } from './names'

const cut = (text: string) => cutLine({ number: 1, text }, { rules: TEN_PIN, isSheet: true })

describe('a line', () => {
  it.each([
    ['Ann: X', 'Ann', 'X', true],
    [': X', '', 'X', true],
    ['Ann：X', 'Ann', 'X', true],
    [' Ann\tLee :  ,X,7/', 'Ann Lee', 'X,7/', true],
    ['"Ann": X', '"Ann"', 'X', true],
    ['Ann: "X",7/', 'Ann', '"X",7/', true],
    ['"Ann: the best",X', 'Ann: the best', 'X', false],
    ['Ann,X,7/', 'Ann', 'X,7/', false],
    [',Ann,X', 'Ann', 'X', false],
    ['A,X', 'A', 'X', false],
    ['A.,X', 'A.', 'X', false],
    ['R2D2,X', 'R2D2', 'X', false],
    ['O9,X', '', 'O9,X', false],
    ['9O,X', '', '9O,X', false],
    ['X Ray,7/', 'X Ray', '7/', false],
    ['XX Ray,7/', '', 'XX Ray,7/', false],
    ['Ann X,7/', '', 'Ann X,7/', false],
    ['Ann X\t7/', 'Ann X', '7/', false],
    ['"Ann X",7/', 'Ann X', '7/', false],
    ['Ann X X\t7/', '', 'Ann X X\t7/', false],
    ['Ann/Bo,X', '', 'Ann/Bo,X', false],
    ['Ann/Bo\tX', 'Ann/Bo', 'X', false],
    ['Player 12,X', 'Player 12', 'X', false],
    ['Top Player 2,X', '', 'Top Player 2,X', false],
    ['Player 2X,X', '', 'Player 2X,X', false],
    ['Ann,72\tX', 'Ann', '72\tX', false],
    ['Ann, 72\tX', 'Ann', '72\tX', false],
    ['"Lee, Ann 2";X', 'Lee, Ann 2', 'X', false],
    ['Ann|X||7/', 'Ann', 'X||7/', false],
    ['Ann||X||7/', 'Ann', '|X||7/', false],
    ['Ann||X|7/', 'Ann', '\tX\t7/', false],
    ['Ann|X|  |7/', 'Ann', 'X\t\t7/', false],
    ['Ann,,X,7/', 'Ann', ',X,7/', false],
    ['"X","7/"', '', 'X,7/', false],
    ['"X"', '', '"X"', false],
  ])('of %j has the name %j and the marks %j', (text, name, marks, hasColon) => {
    expect(cut(text)).toEqual({ line: 1, name, marks, hasColon })
  })

  it.each([
    [' Ann  Lee X 7/ ', true, 'Ann Lee', 'X 7/'],
    ['X Ray 7/', true, 'X Ray', '7/'],
    ['Ann Lee', true, 'Ann Lee', ''],
    ['Ann Lee 7', false, 'Ann Lee', '7'],
    ['Ann X 7', false, '', 'Ann X 7'],
    ['Ann: Lee 7', false, 'Ann', 'Lee 7'],
  ])('of %j is cut at a space, greedily: %j', (text, greedy, name, marks) => {
    expect(cutAtSpace(cut(text), greedy)).toMatchObject({ name, marks })
  })
})

it('matches names whatever their case, width and spacing', () => expect(nameKey(' ＡNN   Lee ')).toBe('ann lee'))
