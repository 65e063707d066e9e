import { describe, expect, it } from 'vitest'
import { clickEvents, type ScriptEvent, writeAvf } from '../../testing/replay-files'
import { actionsIn, actionsOf, expectUnreadable, GAME, patched } from '../../testing/replays'
import { parseReplay } from '../index'

describe('AVF', () => {
  it.each([
    [3, 8, 8, 10],
    [4, 16, 16, 40],
    [5, 16, 30, 99],
  ])('takes level %i as %i by %i with %i mines', (level, rows, cols, mines) => {
    const layout = '*'
      .repeat(mines)
      .padEnd(rows * cols, '.')
      .match(new RegExp(`.{${cols}}`, 'g'))!
    expect(parseReplay(writeAvf({ ...GAME, layout }, level)).record.options).toMatchObject({ layout })
  })

  it('knows Shift, and the other codes for a release', () => {
    const kinds = ['lc', '21', 'sc', 'lr', 'rc', '145', 'mc', '193']
    const events = kinds.map((kind, index): ScriptEvent => [kind, index * 10, 8, 8])
    expect(actionsIn(writeAvf({ ...GAME, events }))).toEqual(
      actionsOf('reveal 0 0 10', 'chord 0 0 30', 'flag 0 0 50', 'chord 0 0 70'),
    )
  })

  it('reads seconds past one byte', () => {
    const events = [...clickEvents('l', 0, 0, 0), ...clickEvents('l', 1, 1, 300_970)]
    expect(parseReplay(writeAvf({ ...GAME, events })).timeMs).toBe(300_970)
  })

  it('takes a name that is the only line before the last, or that looks like the last', () => {
    const file = Buffer.from(writeAvf(GAME)).toString('latin1')
    expect(parseReplay(Buffer.from(file.replace(/\rRealTime.*\r.*\r/, 'x'), 'latin1')).player).toBe('Ann')
    expect(parseReplay(writeAvf({ ...GAME, name: 'Minesweeper Arbiter fan' })).player).toBe('Minesweeper Arbiter fan')
  })

  it('refuses an unknown event, a mine off the board and a cut footer', () => {
    expectUnreadable(writeAvf({ ...GAME, events: [...GAME.events, ['2', 4000, 0, 0]] }), /AVF .*unknown event 2/)
    expectUnreadable(patched(writeAvf(GAME), 10, 0), /offset 10.*off the board/)
    expectUnreadable(patched(writeAvf(GAME), 13, 0), /offset 12.*off the board/)
    expectUnreadable(writeAvf(GAME).subarray(0, -12), /footer/)
  })
})
