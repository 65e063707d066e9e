import { describe, expect, it } from 'vitest'
import { createGame, flag, layout, reveal, view } from '../index'
import { at, laid } from '../testing/boards'

describe('the first reveal', () => {
  it('lays the same board for a seed in every release', () => {
    expect(laid(4, 8, 8, 'opening', at(1, 2), 1)).toEqual(['*...*..*', '....*..*', '.....**.', '.......*'])
    expect(laid(4, 8, 8, 'safe', at(1, 2), 1)).toEqual(['.**..*..', '.*...*..', '...*....', '.....*.*'])
    expect(laid(4, 8, 8, 'any', at(1, 2), 1)).toEqual(['.**..*..', '..*..*..', '...*....', '.....*.*'])
    expect(laid(3, 4, 7, 'opening', at(1, 1), 1)).toEqual(['.*.*', '*..*', '*.**'])
  })

  it('takes no notice of flags placed before it, and waits while the cell is flagged', () => {
    const start = createGame({ level: 'beginner', seed: 3 })
    const flagged = flag(start, at(0, 0))
    expect(view(flagged).status).toBe('ready')
    expect(reveal(flagged, at(0, 0))).toBe(flagged)
    expect(layout(reveal(flagged, at(4, 4)))).toEqual(layout(reveal(start, at(4, 4))))
  })
})
