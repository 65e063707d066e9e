import { deepFreeze } from '@parlor/testing'
import { expect, it } from 'vitest'
import { parseSheet, score } from '..'
import { fault, play, times } from '../testing/play'
import { formatScores, parseScores } from '.'

const alone = (name, fields = {}) => ({ name, score: 150, state: null, fields })
const bowled = (state, fields = {}) => ({ name: state.players[0].name, score: score(state), state, fields })
const withoutLines = (games) => games.map(({ line, lines, ...game }) => game)
const lines = (games) => formatScores(deepFreeze(games)).split('\r\n')

it('writes a cell for each ball', () => {
  const [header, row] = lines([
    bowled(play([10, 7, 3, 0, 0, { pins: 8, split: true }, { pins: 1, foul: true }, { foul: true }])),
  ])
  expect(header).toMatch(/^Name,F1B1,F1B2,F2B1,.*,F9B2,F10B1,F10B2,F10B3,Score$/)
  expect(row).toBe(`Player 1,X,,7,/,0,0,S8,F1,F${','.repeat(13)}38`)
  expect(lines([bowled(play([9], 'no-tap'))])[1]).toMatch(/^Player 1,9,/)
})

it.each([
  ...['=1+1', '+Ann', '-Bo', '@Cy', "'=Di", '3/4', '2026-03-04', '9-', '(8)', '007', '1e5', 'Total', 'Name'].map(
    (name) => [name, `'${name}`],
  ),
  ...["'Ed", 'X', '300', 'Ann-Marie'].map((name) => [name, name]),
  [' Bo ', `"' Bo "`],
  ['Gil;=1+1', '"Gil;=1+1"'],
  ['Lee, "Flo"', '"Lee, ""Flo"""'],
])('writes the name %j as %s', (name, cell) => {
  expect(lines([alone(name)])).toEqual(['Name,Score', `${cell},150`, ''])
  expect(withoutLines(parseScores(formatScores([alone(name)])).games)).toEqual([alone(name)])
})

it('guards a field whose header would be read as something else', () => {
  const games = [alone('Ann', { Team: '=Owls', Total: '170', 1: 'a\nb', '@': 'x' }), alone('Bo', { Bowler: 'B' })]
  expect(lines(games)[0]).toBe("Name,'1,Team,'Total,'@,'Bowler,Score")
  expect(withoutLines(parseScores(formatScores(games)).games)).toEqual(games)
})

it.each([
  [{ Hdcp: '20' }, 'Name,Hdcp,F1B1'],
  [{ Hdcp: '25' }, "Name,'Hdcp,Card handicap,F1B1"],
  [{}, 'Name,Card handicap,F1B1'],
])('keeps the handicap of a card that has the fields %j', (fields, header) => {
  const games = [bowled(parseSheet('X', { players: [{ name: 'Ann', handicap: 20 }] }), fields), alone('Bo')]
  expect(formatScores(games).slice(0, header.length)).toBe(header)
  expect(withoutLines(parseScores(formatScores(games)).games)).toEqual(games)
})

it('writes absences back, and a blank row that holds a week or a team', () => {
  const table = parseScores('Week,Name,G1,G2\n1,Ann,,\n,Bo,abs,150\n,Cy,140,')
  expect(lines(table)).toEqual([
    'Name,Week,Game,Score',
    'Ann,1,,',
    'Bo,,1,abs',
    'Bo,,2,150',
    'Cy,,1,140',
    'Cy,,2,-',
    '',
  ])
  expect(withoutLines(parseScores(formatScores(table)).absences)).toEqual(withoutLines(table.absences))
})

it('keeps a handicap for the series one', () => {
  expect(lines(parseScores('Name,Hdcp,G1,G2,Total\nAnn,40,100,100,240'))[0]).toBe('Name,Game,Handicap for series,Score')
})

it('refuses a table that has refused rows, which it would lose', () => {
  expect(fault(() => formatScores(parseScores('Name,Score\nAnn,150\nBo,1500')))).toBe('invalid-options refused')
})

it.each(['Blind', 'absent today', '1-Sep', '12:30', '5%', '3.10'])('guards the field %j', (Note) => {
  expect(lines([alone('Ann', { Note })])[1]).toBe(`Ann,'${Note},150`)
  expect(withoutLines(parseScores(formatScores([alone('Ann', { Note })])).games)).toEqual([alone('Ann', { Note })])
})

it('writes no games as headers alone', () =>
  expect(parseScores(formatScores([]))).toMatchObject({ games: [], refused: [] }))

it.each([
  ['invalid-options games', 'games'],
  ['invalid-options games[0].name', [alone('')]],
  ['invalid-options games[0].score', [{ ...alone('Ann'), score: 451 }]],
  ['invalid-options games[0].score', [{ ...bowled(play([10])), score: 11 }]],
  ['invalid-options games[0].fields["Lane"]', [alone('Ann', { Lane: 7 })]],
  ['invalid-options games[0].state', [bowled(parseSheet('X\nX'))]],
  ['invalid-options games[1].state.variant', [bowled(play([1])), bowled(play([1], 'duckpin'))]],
  ['invalid-state', [{ ...alone('Ann'), state: {} }]],
  ['too-large games', Array(100_001)],
  ['too-large games', [alone('Ann', Object.fromEntries(times(999, 0).map((_, at) => [`x${at}x`, 'a'])))]],
  ['too-large games', times(21, alone('Ann', { Note: 'n'.repeat(2 ** 20) }))],
])('refuses with %s (%#)', (expected, games) => expect(fault(() => formatScores(games))).toBe(expected))
