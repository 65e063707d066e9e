import { describe, expect, it } from 'vitest'
import { clickEvents, type ScriptEvent, writeMvf, writeOldMvf } from '../../testing/replay-files'
import { actionsIn, actionsOf, expectUnreadable, GAME, GAME_ACTIONS, patched } from '../../testing/replays'
import { parseReplay } from '../index'

describe('MVF', () => {
  // The last of these keys makes a cosine that rounds to 1.
  it.each([0, 1, 777, 65_535, 37_723])('is unshuffled by the key %i', (key) => {
    for (const version of ['5', '7']) expect(actionsIn(writeMvf(GAME, version, key))).toEqual(GAME_ACTIONS)
  })

  it('reads every bit of a time and a place', () => {
    const lastOf = (version: string, event: ScriptEvent) =>
      parseReplay(writeMvf({ ...GAME, events: [event] }, version)).mouse
    expect(lastOf('5', ['mv', 1_023_990, 511, 511])).toEqual([{ at: 1_023_990, row: 511 / 16, col: 511 / 16 }])
    expect(lastOf('7', ['mv', 4_194_303, 2015, 2015])).toEqual([{ at: 4_194_303, row: 2015 / 16, col: 2015 / 16 }])
    expect(lastOf('6', ['mv', 0, -32, -16])).toEqual([{ at: 0, row: -1, col: -2 }])
  })

  it.each([2, 3])('plays mode %i as an ordinary game', (mode) => {
    expect(actionsIn(writeMvf({ ...GAME, mode }, '5'))).toEqual(GAME_ACTIONS)
  })

  it.each([
    [writeMvf({ ...GAME, mode: 4 }, '5'), /cheat/],
    [writeMvf({ ...GAME, mode: 0 }, '7'), /mode 0/],
    [writeMvf({ ...GAME, mode: 5 }, '7'), /mode 5/],
    [writeMvf(GAME, '8'), /unknown version/],
    [writeMvf(GAME, '7').subarray(0, -1), /cut short/],
  ])('%#: is refused with its cause', expectUnreadable)
})

describe('MVF before 0.97', () => {
  const unfinished = { ...GAME, events: clickEvents('l', 0, 0, 1000) }
  const sample = (seconds: number, hundredths: number, buttons: number) => [
    seconds,
    hundredths,
    buttons,
    0,
    24,
    0,
    8,
    0,
  ]

  it.each([8, 16])('reads a square board of %i', (side) => {
    const layout = [...Array(side - 1).fill('.'.repeat(side)), '*'.padEnd(side, '.')]
    expect(parseReplay(writeOldMvf({ ...unfinished, layout })).record.options).toMatchObject({ layout })
  })

  it.each([
    ['does not fit', sample(1, 2, 4).slice(0, 7)],
    ['goes back in time', [...sample(1, 1, 4), ...sample(1, 2, 4)]],
    ['is past the final time', sample(1, 3, 4)],
  ])('stops at noise that %s', (_, noise) => {
    expect(actionsIn(writeOldMvf(unfinished, noise))).toEqual(actionsOf('reveal 0 0 1020'))
  })

  it('takes the presses of one sample before its releases', () => {
    const samples = [...sample(1, 2, 1), ...sample(1, 2, 4), ...sample(1, 2, 0)]
    expect(actionsIn(writeOldMvf(unfinished, samples)).slice(1)).toEqual(actionsOf('chord 0 1 1020'))
  })

  it('releases a button that is still down at the final time', () => {
    const held = { ...GAME, events: GAME.events.slice(0, -1) }
    expect(actionsIn(writeOldMvf(held, [], 3520))).toEqual(GAME_ACTIONS)
    expect(actionsIn(writeOldMvf({ ...GAME, events: [] }))).toEqual([])
  })

  it('refuses a file without the two zeros of its footer', () => {
    const file = writeOldMvf(GAME)
    for (const offset of [file.length - 1, file.length - 22]) expectUnreadable(patched(file, offset, 1), /before 0\.8/)
    expectUnreadable(file.subarray(0, 100), /cut short/)
  })
})
