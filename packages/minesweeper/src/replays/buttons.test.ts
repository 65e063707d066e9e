import { describe, expect, it } from 'vitest'
import { type ScriptEvent, writeEvf, writeRawvf } from '../testing/replay-files'
import { actionsIn } from '../testing/replays'

/** The clicks that some events make, after one that opens the 1 in the corner. An event is `kind row col`. */
function clicksOf(words: string, write: (script: never) => string | Uint8Array): string {
  const events = `lc 0 0, lr 0 0, ${words}`.split(', ').map((event, index): ScriptEvent => {
    const [kind, row, col] = event.split(' ')
    return [kind!, index * 10, Number(col) * 16 + 15, Number(row) * 16 + 15]
  })
  return actionsIn(write({ layout: ['....', '.*..', '...*'], events } as never))
    .slice(1)
    .map(({ type, row, col }) => `${type} ${row} ${col}`)
    .join(', ')
}

describe('the buttons', () => {
  it.each([
    ['a reveal is where left is let go', 'lc 0 1, mv 0 2, lr 0 2', 'reveal 0 2'],
    ['a release with no press is nothing', 'lr 0 1, rr 0 1', ''],
    ['a flag is where right is pressed', 'rc 1 1, mv 1 2, rr 1 2', 'flag 1 1'],
    ['a right click on an open cell is one wasted flag', 'rc 0 0, rr 1 1, rr 1 1', 'flag 0 0'],
    ['both buttons are one chord, left first', 'lc 0 0, rc 0 0, rr 0 0, lr 0 1', 'chord 0 0'],
    ['both buttons are one chord, right first', 'rc 0 0, lc 0 0, lr 0 0, rr 0 1', 'chord 0 0'],
    ['right with left down flags nothing', 'lc 1 1, rc 1 1, lr 1 1, rr 1 1', 'chord 1 1'],
    ['a flag runs on into chords', 'rc 1 1, lc 0 0, lr 0 0, lc 0 1, lr 0 1, rr 0 1', 'flag 1 1, chord 0 0, chord 0 1'],
    ['left works again after right', 'rc 1 1, rr 1 1, lc 0 1, lr 0 1', 'flag 1 1, reveal 0 1'],
    ['the middle button chords, and disturbs no other', 'lc 0 1, mc 0 1, mr 0 0, lr 0 1', 'chord 0 0, reveal 0 1'],
    ['Shift makes one left click a chord', 'sc 0 0, lr 0 0, lc 0 1, lr 0 1', 'chord 0 0, reveal 0 1'],
    ['a click off the board is none', 'lc 0 1, lr 0 -1, lc 0 1, lr 3 1, rc -1 1, rr 1 1, mc 0 0, mr 0 4', ''],
    ['a press off the board still counts', 'lc 0 4, lr 0 1', 'reveal 0 1'],
    ['nothing follows the end', 'lc 1 1, lr 1 1, lc 0 1, lr 0 1', 'reveal 1 1'],
  ])('%s', (_, events, clicks) => {
    expect(clicksOf(events, writeRawvf)).toBe(clicks)
  })

  it.each([
    ['a second press holds both', 'cc 0 0, lr 0 0, rr 0 1, cc 0 0, rr 0 2, lr 0 1', 'chord 0 0, chord 0 2'],
    ['a change of left is a press and then a release', 'l 0 2, l 0 1, l 0 1, l 0 2', 'reveal 0 1, reveal 0 2'],
    ['a change of right likewise', 'r 1 1, r 0 1, r 2 3', 'flag 1 1, flag 2 3'],
    ['a change of the middle likewise', 'm 0 1, m 0 0, m 0 2', 'chord 0 0'],
    ['an early flag is a flag', 'pf 1 1', 'flag 1 1'],
  ])('%s', (_, events, clicks) => {
    expect(clicksOf(events, (script) => writeEvf(script, 3))).toBe(clicks)
  })
})
