import { refusal, viaJson } from '@parlor/testing'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { engine, loadStore, parseBoard, replay } from '../index'
import { clickEvents, WRITERS, writeAvf, writeEvf, writeOldMvf, writeRawvf, writeRmv } from '../testing/replay-files'
import { actionsIn, actionsOf, expectUnreadable, FIELD, GAME, GAME_ACTIONS } from '../testing/replays'
import { parseReplay } from './index'

describe.each(WRITERS)('%s', (_, format, write) => {
  it('gives the player, the length and a record that a store keeps whole', () => {
    const read = parseReplay(write(GAME))
    const options = { layout: FIELD, questionMarks: false, countClicks: true }
    const record = { game: 'minesweeper', version: 1, options, actions: GAME_ACTIONS }
    expect(read).toEqual({ format, player: 'Ann', timeMs: 3500, record, mouse: expect.any(Array) })
    expect(viaJson(read)).toEqual(read)
    expect(loadStore(engine, read.record).save()).toEqual(record)
  })

  it('gives the path in cells, with their fractions', () => {
    expect(parseReplay(write(GAME)).mouse.filter(({ at }) => at >= 30 && at <= 50)).toEqual([
      { at: 30, row: 0, col: 15 / 16 },
      { at: 40, row: 7 / 16, col: 7 / 16 },
      { at: 50, row: 270 / 16, col: 300 / 16 },
    ])
  })

  it('has question marks as the file says, but for EVF, whose program has none', () => {
    expect(parseReplay(write({ ...GAME, marks: true })).record.options!.questionMarks).toBe(format !== 'evf')
  })

  it('trims the name, and has none if nothing is left', () => {
    expect([' Ann Lee ', ' ', ''].map((name) => parseReplay(write({ ...GAME, name })).player)).toEqual([
      'Ann Lee',
      null,
      null,
    ])
  })

  it('is read from part of a larger buffer', () => {
    expect(actionsIn(Buffer.concat([Buffer.from('12345'), write(GAME)]).subarray(5))).toEqual(GAME_ACTIONS)
  })

  it('is named by parseBoard as a replay', () => {
    expect(refusal(() => parseBoard(write(GAME))).message).toMatch(/parseReplay/)
  })
})

describe('the clock', () => {
  const read = (...events: ReturnType<typeof clickEvents>) => parseReplay(writeRawvf({ layout: ['.*.*.'], events }))

  it('runs from the first reveal that opens a cell to the click that ends the game', () => {
    const early = [...clickEvents('r', 0, 1, -500), ...clickEvents('l', 0, 1, -300)]
    const { timeMs, record, mouse } = read(
      ...early,
      ...clickEvents('l', 0, 0, 80),
      ...clickEvents('l', 0, 3, 880),
      ...clickEvents('l', 0, 2, 2000),
    )
    expect(timeMs).toBe(800)
    expect(record.actions).toEqual(actionsOf('flag 0 1 -500', 'reveal 0 1 -280', 'reveal 0 0 100', 'reveal 0 3 900'))
    expect(mouse).toHaveLength(10)
  })

  it('runs to the last event of an unfinished game, and not at all in one that never began', () => {
    expect(read(...clickEvents('l', 0, 0, 80), ['mv', 700, 0, 0]).timeMs).toBe(600)
    expect(read(...clickEvents('l', 0, 0, 80), ...clickEvents('l', 0, 2, 480), ['mv', 0, 0, 0]).timeMs).toBe(400)
    expect(read(...clickEvents('r', 0, 0, 80), ['mv', 700, 0, 0]).timeMs).toBe(0)
    expect(replay(engine, read().record).status).toBe('ready')
  })
})

describe('a name', () => {
  const GBK = [0xb2, 0xe2, 0xca, 0xd4]
  afterEach(() => vi.unstubAllGlobals())

  it('is windows-1252 in a file that does not say, unless an encoding is given', () => {
    expect(parseReplay(writeAvf({ ...GAME, name: [82, 101, 110, 0xe9] })).player).toBe('René')
    for (const write of [writeAvf, writeOldMvf, (script) => writeRmv(script, 1)]) {
      expect(parseReplay(write({ ...GAME, name: GBK }), { encoding: 'gbk' }).player).toBe('测试')
    }
  })

  it('is UTF-8 in EVF and RAWVF, unless an encoding is given', () => {
    const game = { ...GAME, name: 'Zoë' }
    for (const file of [writeEvf(game, 3), Buffer.from(writeRawvf(game))]) expect(parseReplay(file).player).toBe('Zoë')
    expect(parseReplay(writeEvf({ ...GAME, name: GBK }, 4), { encoding: 'gbk' }).player).toBe('测试')
    expect(parseReplay(Buffer.from(writeRawvf(game), 'latin1'), { encoding: 'latin1' }).player).toBe('Zoë')
    expect(parseReplay(Buffer.from(`\ufeff${writeRawvf(game)}`, 'utf16le'), { encoding: 'utf-16le' }).player).toBe(
      'Zoë',
    )
  })

  it('is UTF-8 in a file that says so, whatever encoding is given', () => {
    const game = { ...GAME, name: 'Zoë' }
    for (const file of [writeRmv(game, 2), writeRmv(game, 1, { isUtf8: true })]) {
      expect(parseReplay(file, { encoding: 'gbk' }).player).toBe('Zoë')
    }
    expect(parseReplay(writeRmv(game, 1, { isUtf8: false })).player).toBe('ZoÃ«')
  })

  it.each([{ encoding: 'klingon' }, { encoding: ['gbk'] }, { charset: 'gbk' }])('is not read with %j', (options) => {
    const [path] = Object.keys(options)
    expect(refusal(() => parseReplay(writeAvf(GAME), options as never))).toMatchObject({
      code: 'invalid-options',
      path,
    })
  })

  it('is refused with a code where there is no TextDecoder, which text does not need', () => {
    const file = writeAvf(GAME)
    vi.stubGlobal('TextDecoder', undefined)
    expectUnreadable(file, /TextDecoder for windows-1252/)
    expect(parseReplay(writeRawvf(GAME)).player).toBe('Ann')
  })
})

describe('what is no replay', () => {
  it.each([
    [undefined, /text or a Uint8Array/],
    [new ArrayBuffer(8), /text or a Uint8Array/],
    ['', /"Board:" line/],
    [new Uint8Array(), /"Board:" line/],
    [Buffer.from('\x05ab\0\0\x02'), /"Board:" line/],
    [Buffer.from('\x05ab\0\0\x07'), /"Board:" line/],
    [Buffer.from(`\ufeff${writeRawvf(GAME)}`, 'utf16le'), /UTF-8/],
    [Uint8Array.of(3, 2, 0, 2, 2, 0, 0, 1), /parseBoard/],
    [writeRawvf({ layout: ['**'], events: [] }), /safe/],
    [writeEvf({ ...GAME, cellSize: 0 }, 4), /0 pixels/],
  ])('%#: is refused with its cause', expectUnreadable)

  it('is too large past 20 MB or a million events', () => {
    const head = writeEvf({ ...GAME, events: [] }, 4).subarray(0, -1)
    const busy = Buffer.concat([head, Buffer.alloc(6 * 1_000_001, 1), Buffer.of(0)])
    for (const input of [new Uint8Array(20_971_521), ' '.repeat(20_971_521), busy]) {
      expect(refusal(() => parseReplay(input))).toMatchObject({ code: 'too-large', message: expect.any(String) })
    }
  })
})
