import { describe, expect, it } from 'vitest'
import { clickEvents, writeEvf } from '../../testing/replay-files'
import { actionsIn, actionsOf, expectUnreadable, GAME, GAME_ACTIONS, patched } from '../../testing/replays'
import { parseReplay } from '../index'

describe('EVF', () => {
  it('has cells of any size', () => {
    const file = writeEvf({ ...GAME, events: clickEvents('l', 2, 4, 0), cellSize: 30 }, 3)
    expect(actionsIn(file)).toEqual(actionsOf('reveal 1 2 20'))
  })

  it('may end its events with 255 before version 4', () => {
    expect(actionsIn(writeEvf(GAME, 2, { end: 255 }))).toEqual(GAME_ACTIONS)
  })

  it('finds the name in a converted file, which only version 4 marks', () => {
    expect([3, 4].map((version) => parseReplay(writeEvf(GAME, version, { flags: 8 })).player)).toEqual(['Ann', 'Ann'])
  })

  it('skips the other events of version 4, and keeps their time', () => {
    const extra = [
      [81, 1],
      [82, 1],
      [83, 1],
      [99, 1],
      [100, 1, 0, 0],
      [121, 1, 0, 0],
      [200, 1, ...Array(10).fill(0)],
      [201, 1, 0, 0, 65, 0],
    ].flat()
    expect(actionsIn(writeEvf(GAME, 4, { extra }))).toEqual(
      GAME_ACTIONS.map((action) => ({ ...action, at: action.at! + 8 })),
    )
  })

  it('reads the last of the mouse codes in version 4', () => {
    const file = writeEvf(
      {
        ...GAME,
        events: [
          ['m', 0, 8, 8],
          ['m', 5, 8, 8],
        ],
      },
      4,
    )
    expect(actionsIn(file)).toEqual(actionsOf('chord 0 0 5'))
  })

  it.each([
    [writeEvf({ ...GAME, mode: 2 }, 0), /cheat/],
    [writeEvf({ ...GAME, mode: 256 }, 4), /mode 256/],
    [writeEvf(GAME, 3, { extra: [13] }), /event 13/],
    ...[13, 98, 122, 202].map(
      (code) => [writeEvf(GAME, 4, { extra: [code, 0] }), new RegExp(`event ${code}`)] as const,
    ),
    [patched(writeEvf(GAME, 4), 6, 3), /says 3 mines, but the board has 2/],
    [patched(writeEvf(GAME, 4), 3, 0), /a row and a column/],
    [writeEvf(GAME, 4).subarray(0, -1), /cut short/],
  ] as const)('%#: is refused with its cause', expectUnreadable)
})
