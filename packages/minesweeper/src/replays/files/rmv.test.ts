import { describe, expect, it } from 'vitest'
import { big, type ScriptEvent, writeRmv } from '../../testing/replay-files'
import { actionsIn, actionsOf, expectUnreadable, GAME, GAME_ACTIONS, patched } from '../../testing/replays'
import { parseReplay } from '../index'

describe('RMV', () => {
  const unfinished = { ...GAME, events: GAME.events.slice(0, -1) }

  it('takes the flags from before the start, at time 0, and the size of a cell', () => {
    const events: ScriptEvent[] = [
      ['pf', 0, 24, 48],
      ['pf', 0, 72, 0],
      ['lc', 0, 0, 0],
      ['lr', 0, 23, 24],
    ]
    const { record, mouse } = parseReplay(writeRmv({ ...GAME, events, cellSize: 24 }, 2))
    expect(record.actions).toEqual(actionsOf('flag 2 1 0', 'flag 0 3 0', 'reveal 1 0 0'))
    expect(mouse).toEqual([{ at: 0, row: 1, col: 23 / 24 }])
  })

  it.each([1, 2])('reads a place left of or above the window, in version %i', (version) => {
    const { mouse } = parseReplay(writeRmv({ ...GAME, events: [...GAME.events, ['mv', 70_000, -80, -96]] }, version))
    expect(mouse.at(-1)).toEqual({ at: 70_000, row: -6, col: -5 })
  })

  it('skips what is not of the mouse, and reads on', () => {
    const looks = [9, 14, 18, 27].flatMap((code) => [code, 16, 16])
    const release = [3, ...big(3520, 3), 0, ...big(456 + 12, 2), ...big(248 + 56, 2)]
    expect(actionsIn(writeRmv(unfinished, 1, { extra: [...looks, 0, 16, 16, 16, 16, ...release] }))).toEqual(
      GAME_ACTIONS,
    )
  })

  it.each([15, 17])('ends with the code %i', (code) => {
    expect(actionsIn(writeRmv(GAME, 2, { end: [code, 99] }))).toEqual(GAME_ACTIONS)
  })

  it.each([1, 3, 10])('plays mode %i as an ordinary game', (mode) => {
    expect(actionsIn(writeRmv({ ...GAME, mode }, 1))).toEqual(GAME_ACTIONS)
  })

  it.each([
    [writeRmv({ ...GAME, mode: 2 }, 1), /cheat/],
    [writeRmv({ ...GAME, mode: 11 }, 2), /recursive/],
    [writeRmv({ ...GAME, mode: 16 }, 2), /recursive/],
    [writeRmv({ ...GAME, mode: 17 }, 2), /mode 17/],
    [patched(writeRmv(GAME, 2), 5, 3), /version 3/],
    [writeRmv(GAME, 1, { extra: [8] }), /event 8/],
    [writeRmv(GAME, 1, { extra: [28, 0, 0] }), /event 28/],
    [writeRmv(GAME, 2, { extra: [29] }), /event 29/],
    [writeRmv(GAME, 2, { extra: [0, 0, 0, 0, 0] }), /event 0/],
    [writeRmv(GAME, 2, { end: [] }), /a section ends too soon/],
    [writeRmv(GAME, 2).subarray(0, 60), /cut short.* byte 60/],
  ])('%#: is refused with its cause', expectUnreadable)
})
