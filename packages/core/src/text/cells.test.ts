import { check } from '@parlor/testing'
import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readCells, readRows } from './cells'

const cellsOf = (text, separator = ',') => [...readRows(text, separator)].map(({ cells }) => cells)
const separators = fc.constantFrom(',', ';', '\t', '|')
const isBetweenDittos = (value) => /^[,;\t|\n]/.test(value) && /[,;\t|\n]$/.test(value)
const textOf = (units, maxLength) => fc.string({ unit: fc.constantFrom(...units), maxLength, size: 'max' })

it.each([
  ['', []],
  ['a,b\nc\n', [['a', 'b'], ['c']]],
  ['a,\n\n,', [['a', ''], [''], ['', '']]],
  [' a b , " c " ,""', [['a b', ' c ', '']]],
  ['"Lee, Ann","Bo ""Ace"" Park",""""', [['Lee, Ann', 'Bo "Ace" Park', '"']]],
  ['"Ace" Park,5\'11",x', [['"Ace" Park', '5\'11"', 'x']]],
  [
    '"open,1\nnext,2',
    [
      ['"open', '1'],
      ['next', '2'],
    ],
  ],
  [',"', [['', '"']]],
])('reads %j', (text, rows) => expect(cellsOf(text)).toEqual(rows))

it('numbers a row by its first line', () => {
  expect([...readRows('a\n\n"b\nc\nd","e\nf"\n"g"\nh', ',')].map(({ line }) => line)).toEqual([1, 2, 3, 7, 8])
})

it('gives the line on which a row ends', () => {
  expect([...readRows('"a\nb",c\nd', ',')].map(({ lastLine }) => lastLine)).toEqual([2, 3])
})

it.each([',', '\t'])('takes a quote that fills a cell between %j for a ditto mark', (separator) => {
  const rows = [
    ['"', '"', 'Bo'],
    ['"', '2', 'Cy'],
    ['"', '3', '"'],
  ]
  expect(cellsOf(rows.map((row) => row.join(separator)).join('\n'), separator)).toEqual(rows)
})

it.each([
  ['| a | b |', ['a', 'b']],
  ['a | b |', ['a', 'b']],
  [' | a | b', ['a', 'b']],
  ['|| b ||', ['', 'b', '']],
  ['|a\\|b|c\\|', ['a|b', 'c|']],
  ['|"a|b"|', ['"a', 'b"']],
  ['|**a**|**a** b|', ['a', '**a** b']],
  ['|', ['']],
])('reads %j as Markdown does', (line, cells) =>
  expect(cellsOf(`${line}\n${line}`, 'markdown')).toEqual([cells, cells]),
)

it('reads the cells of one line', () => {
  expect([readCells('a,b;"c;d"', ';'), readCells('', ';')]).toEqual([['a,b', 'c;d'], ['']])
})

it('agrees with csv-parse on any table that is written to the standard', () => {
  const content = textOf([...'ab é,;\t|"\n'], 5).filter((value) => !isBetweenDittos(value))
  const cell = fc.tuple(content, fc.boolean())
  const write = ([value, quote]) => (quote || /[ ,;\t|"\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value)
  check(
    fc.property(fc.array(fc.array(cell, { minLength: 1 })), separators, (table, delimiter) => {
      const text = table.map((row) => `${row.map(write).join(delimiter)}\n`).join('')
      expect(cellsOf(text, delimiter)).toEqual(parse(text, { delimiter, relax_column_count: true }))
    }),
    500,
  )
})

it('agrees with csv-parse on any text that it accepts', () => {
  let compared = 0
  check(
    fc.property(textOf([...'aab,,"\n', '","', '""'], 10), (text) => {
      let rows
      try {
        rows = parse(text, { relax_column_count: true })
      } catch {
        return
      }
      if (rows.flat().some(isBetweenDittos)) return
      compared++
      expect(cellsOf(text)).toEqual(rows)
    }),
    3000,
  )
  expect(compared).toBeGreaterThan(500)
})
