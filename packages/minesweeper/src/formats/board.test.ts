import { runInNewContext } from 'node:vm'
import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, formatBoard, layout, parseBoard, reveal, view } from '../index'
import { at } from '../testing/boards'

const FORMATS = ['text', 'mbf', 'pttacg', 'tatham'] as const
const BOARD = ['..*', '*..']
const blank = (rows: number, cols: number) => createGame({ layout: Array(rows).fill('.'.repeat(cols)) })
const bytes = (text: string, encoding: BufferEncoding = 'utf8') => Buffer.from(text, encoding)

describe('parseBoard', () => {
  it.each([
    ['a grid', '..*\n*..'],
    ['a grid with numbers', '12*\n*21'],
    ['a grid of numbers and stray spaces', '\n  1 2\t* \n \t\n*\u00a02 1\n'],
    ['a grid from Windows', '\ufeff..*\r\n*..\r\n\r\n'],
    ['a grid of stars and spaces', '\n  *\n\t\n*\u00a0 \n'],
    ['PTTACG', '?b=32&m=60'],
    ['PTTACG without its question mark', 'b=32&m=60'],
    ['PTTACG with padded sides', ' ?B=0302 &M=60\n'],
    ['PTTACG at the end of a URL', 'https://example.com/#/board?mode=1&b=32&m=60'],
    ['PTTACG with a field after it', 'https://example.com/?b=32&m=60&mode=1'],
    ['PTTACG with a fragment after it', 'https://example.com/?b=32&m=60#top'],
    ['a Tatham ID as the fragment of a URL', 'https://example.com/mines.html#3x2:u30'],
    ['a Tatham ID without a start', '3x2:u30'],
    ['PTTACG in another order', '?m=60&x=1&b=32'],
    ['PTTACG that is percent-encoded', 'https://example.com/%3Fb%3d32%26m%3D60'],
    ['PTTACG that is wrapped', '?b=32&m=6\n0'],
    ['a Tatham ID with spaces in its size', '3 x 2: u30'],
    ['a Tatham ID with no letter', '3x2:30'],
    ['a Tatham ID that is percent-encoded, after a query', 'https://example.com/?a=b#3x2n2%3Au30'],
    ['MBF in hexadecimal', '03 02 00 02\r\n02 00 00 01\n'],
    ['MBF in hexadecimal without spaces', '0302000202000001'],
    ['MBF', Uint8Array.of(3, 2, 0, 2, 0, 1, 2, 0)],
    ['MBF from another realm', runInNewContext('Uint8Array.of(3, 2, 0, 2, 0, 1, 2, 0)')],
    ['a code block', '```\n..*\n*..\n```'],
    ['the bytes of a text file', bytes('\ufeff..*\r\n*..\t\r\n')],
  ])('reads %s', (_, input) => {
    expect(parseBoard(input)).toEqual({ layout: BOARD })
  })

  it.each(['3x2n2:1,0,u30', ' 3X2N2A : 1, 0, U30\r\n', '03x02n02:01,00,u30'])('reads the start of %j', (text) => {
    expect(parseBoard(text)).toEqual({ layout: BOARD, start: at(0, 1) })
  })

  it('reads a row of spaces as safe cells where spaces are cells', () => {
    expect(parseBoard('   \n * \n   ').layout).toEqual(['...', '.*.', '...'])
  })

  it('reads a text file that happens to be as long as an MBF header would have it', () => {
    const lines = ['..*'.padEnd(107, '.'), ...Array(199).fill('.'.repeat(107))]
    const file = bytes(`${lines.join('\n')}\n`)
    expect(file.length).toBe(4 + 2 * file.readUInt16BE(2))
    expect(parseBoard(file).layout).toEqual(lines)
  })

  it.each([
    ['?b=210&m=g001', 10, 2, 2],
    ['?b=512', 12, 5, 0],
    ['?b=10100', 100, 10, 0],
    ['?b=5100', 100, 5, 0],
    ['?b=1010', 10, 10, 0],
    ['https://example.com/?b=3&mode=1', 16, 30, 0],
    ['4:0,0,u0001', 4, 4, 1],
    ['4n1a:u0001', 4, 4, 1],
    ['4:0001', 4, 4, 1],
    ['10 10 00 01\n0F 0F', 16, 16, 1],
    ['10 10 00 01\n01 01', 16, 16, 1],
    ['101000010101', 16, 16, 1],
  ])('reads %j as %i rows of %i with %i mines', (text, rows, cols, mines) => {
    expect(view(createGame(parseBoard(text)))).toMatchObject({ rows, cols, mines })
  })

  it('reads the shortest files', () => {
    expect(parseBoard(Uint8Array.of(2, 1, 0, 0)).layout).toEqual(['..'])
    expect(parseBoard(bytes('..*.')).layout).toEqual(['..*.'])
  })

  it.each([
    ['', /blank/],
    ['  \n', /blank/],
    ['**\n**', /safe/],
    ['..*\n\n*.', /^Line 3 has 2 cells, but line 1 has 3\.$/],
    [' * \n*', /Line 2 .* every space is a cell/],
    ['..*\n*o.', /Line 2, character 2.*"o"/],
    ['**\t*', /Line 1, character 3/],
    ['  \n  ', /blank/],
    ['.1x', /character 3/],
    ['xb=32&m=60', /must have \?b=SIZE/],
    ['?b=4&m=60', /b must be/],
    ['?b=321&m=60', /3 wide and 21 high/],
    ['?b=3z&m=60', /b must be/],
    ['?b=z3&m=60', /b must be/],
    ['?b=&m=60', /b must be/],
    ['?b=30&m=', /a row and a column/],
    ['?b=03&m=', /a row and a column/],
    ['?b=32&m=6', /2 digits; got 1/],
    ['?b=32&m=600', /2 digits; got 3/],
    ['?b=32&m=6w', /Digit 2 .*a-v/],
    ['?b=32&m=68', /Digit 2 .*off the board/],
    ['3x2n2', /must look like/],
    ['3x3x2:u30', /must look like/],
    ['3x2n3:1,0,u30', /n3.* 2 mines/],
    ['3x2n2:1,0,ug0', /Digit 1 .*a-f/],
    ['3x2n2:2,0,u30', /start/],
    ['3x2n2:3,0,u30', /start/],
    ['3x2n2:0,2,u30', /start/],
    [new Uint8Array(), /file is empty/],
    [Uint8Array.of(46, 46, 46), /byte 3.* 4 bytes/],
    [Uint8Array.of(3, 2, 0, 2, 2, 0), /byte 6.* 8 bytes/],
    [Uint8Array.of(3, 2, 0, 0, 2, 0), /byte 6.* 4 bytes/],
    [Uint8Array.of(255, 2, 0, 2), /byte 4.* 8 bytes/],
    [Uint8Array.of(2, 254, 0, 2), /byte 4.* 8 bytes/],
    [Uint8Array.of(0, 2, 0, 0), /a row and a column/],
    [Uint8Array.of(3, 2, 0, 1, 3, 0), /offset 4.*off the board/],
    [Uint8Array.of(3, 2, 0, 1, 0, 2), /offset 4.*off the board/],
    [Uint8Array.of(3, 2, 0, 2, 1, 1, 1, 1), /offset 6.*repeat/],
    ['https://example.com/?a=b', /link has no board/],
    ['?m=60', /must have \?b=SIZE/],
    ['?b=32&amp;m=60', /straight after/],
    ['?b=32&m=60&t=1\n?b=32&m=g0&t=1', /more than one/],
    ['?b=1\nb=2', /more than one/],
    ['?b=32&m=60&m=g0', /more than one/],
    ['3x2:u30\n3x2:u30', /more than one/],
    ['?b=32&m=60&t=1 3x2:u30', /more than one/],
    ['9x9n10:r10,u,0123456789abcdef', /after the first click/],
    ['9x9n10#123456', /only a seed/],
    ['9x9n10:4,4,m1827de60fa5704bca5120', /says n10/],
    ['03 02 00 02 02 00', /byte 6.* 8 bytes.*write each mine as \*/],
    ['0 1 0\n0 0 0\n1 0 0', /only digits.*write each mine as \*/],
    ['1 1 1 1\n0 0 0 0', /only digits/],
    ['1111\n0000', /only digits/],
    ['1 9 1\n1 1 1', /only digits/],
    ['3x2x1\n1HH\nH?H', /game in progress.*parseView/],
    ['. 1 F\nWon. Mines left: 0. Time: 0 s.', /game in progress.*parseView/],
    ['Width: 1\n BOARD: \n0', /replay.*parseReplay/],
    [bytes('..*\n*..', 'utf16le'), /give its encoding/],
    [bytes('..*\n*..', 'utf16le').swap16(), /give its encoding/],
    [bytes('\ufeff..*\n*.', 'utf16le'), /give its encoding/],
    [Uint8Array.of(9, 9, 0, 2, 2, 0), /8 bytes\. If it is text.*encoding\.$/],
    [Uint8Array.of(8, 8, 0, 2, 2, 0), /8 bytes\. .*parseReplay/],
    [Uint16Array.of(2, 1, 0, 0), /Uint8Array/],
    [null, /Uint8Array/],
  ])('refuses %j, saying where', (input, message) => {
    expect(refusal(() => parseBoard(input as never))).toEqual({
      code: 'invalid-notation',
      message: expect.stringMatching(message),
    })
  })

  it.each([
    ['a wide grid', '.'.repeat(1001)],
    ['a tall grid', '.\n'.repeat(1001)],
    ['a huge PTTACG size', '?b=9999999999&m=0'],
    ['a huge Tatham size', '99999x1:u0'],
    ['a file past 2 MB', new Uint8Array(2_097_153)],
  ])('calls %s too large', (_, input) => {
    expect(refusal(() => parseBoard(input))).toMatchObject({ code: 'too-large', message: expect.any(String) })
  })
})

describe('formatBoard', () => {
  it('writes each format', () => {
    const state = createGame({ layout: BOARD, start: at(1, 2) })
    expect(FORMATS.map((format) => formatBoard(state, format))).toEqual([
      '..*\n*..',
      Uint8Array.of(3, 2, 0, 2, 2, 0, 0, 1),
      '?b=32&m=60',
      '3x2n2:2,1,u30',
    ])
  })

  it.each([
    [9, 9, '1'],
    [16, 16, '2'],
    [16, 30, '3'],
    [30, 16, '1630'],
    [9, 16, '1609'],
    [100, 2, '002100'],
  ])('writes the PTTACG size of %i rows and %i columns as %s', (rows, cols, size) => {
    const text = formatBoard(blank(rows, cols), 'pttacg')
    expect(text).toMatch(`?b=${size}&`)
    expect(parseBoard(text).layout).toEqual(layout(blank(rows, cols)))
  })

  it('starts a Tatham ID at the first reveal, or else at a 0, or else at a safe cell', () => {
    const startOf = (state: ReturnType<typeof createGame>) => parseBoard(formatBoard(state, 'tatham')).start
    expect(startOf([at(12, 11), at(12, 12)].reduce(reveal, createGame({ level: 'expert', seed: 1 })))).toEqual(
      at(12, 11),
    )
    expect(startOf(createGame({ layout: ['.*.', '*..', '...'] }))).toEqual(at(2, 2))
    expect(startOf(createGame({ layout: ['**', '*.'] }))).toEqual(at(1, 1))
  })

  it('writes MBF up to 255 cells a side, with a two-byte mine count', () => {
    const lines = ['*'.repeat(255), `.${'*'.repeat(254)}`]
    expect(parseBoard(formatBoard(createGame({ layout: lines }), 'mbf')).layout).toEqual(lines)
    expect(refusal(() => formatBoard(blank(1, 256), 'mbf'))).toMatchObject({
      code: 'too-large',
      message: expect.any(String),
    })
    expect(refusal(() => formatBoard(blank(256, 1), 'mbf')).code).toBe('too-large')
  })

  it('refuses an unknown format, and a game whose mines are not laid', () => {
    expect(refusal(() => formatBoard(blank(1, 1), 'constructor' as never))).toMatchObject({
      code: 'invalid-options',
      path: 'format',
    })
    expect(refusal(() => formatBoard(createGame({ level: 'expert', seed: 1 }), 'text')).code).toBe('invalid-state')
  })
})

it('reads text in the encoding that it is given, and MBF whatever that is', () => {
  const layout = ['..*', '*..']
  const file = bytes('\ufeff..*\n*..', 'utf16le')
  expect(parseBoard(file, { encoding: 'utf-16le' })).toEqual({ layout })
  expect(parseBoard(file.swap16(), { encoding: 'utf-16be' })).toEqual({ layout })
  expect(parseBoard(Uint8Array.of(3, 2, 0, 2, 2, 0, 0, 1), { encoding: 'utf-16le' })).toEqual({ layout })
  expect(['..*\n*..'].map(parseBoard)).toEqual([{ layout }])
  expect(refusal(() => parseBoard(file, { encoding: 'utf-99' }))).toMatchObject({
    code: 'invalid-options',
    path: 'encoding',
  })
})
