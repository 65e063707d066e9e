import { describe, expect, it } from 'vitest'
import { createGame, flag, view } from '../index'
import { at, eventsOf } from '../testing/boards'

describe('flag', () => {
  it.each([
    [undefined, ['flag', 'hidden', 'flag']],
    [true, ['flag', 'question', 'hidden']],
  ])('with questionMarks %s goes through %j', (questionMarks, marks) => {
    let state = createGame({ layout: ['..', '.*'], questionMarks })
    for (const mark of marks) {
      expect(eventsOf(state, { type: 'flag', ...at(1, 0) })).toEqual([{ type: 'marked', row: 1, col: 0, mark }])
      state = flag(state, at(1, 0))
      expect(view(state).minesLeft).toBe(mark === 'flag' ? 0 : 1)
    }
  })
})
