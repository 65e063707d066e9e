import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, reveal, view } from '../index'
import { at, laid } from '../testing/boards'
import { actionsOf } from '../testing/replays'
import { slowZini } from '../testing/zini'
import { zini } from './index'

describe('zini', () => {
  it('chords where that saves clicks, and breaks ties down each column', () => {
    expect(zini(createGame({ layout: ['...', '.*.', '...'] }))).toEqual({
      clicks: 5,
      actions: actionsOf('reveal 1 0', 'flag 1 1', 'chord 1 0', 'chord 0 1', 'chord 2 1'),
    })
  })

  it('only reveals where no chord pays', () => {
    expect(zini(createGame({ layout: ['.*...'] })).actions).toEqual(actionsOf('reveal 0 0', 'reveal 0 3'))
  })

  it('plays from nothing open, whatever the state shows', () => {
    const ready = createGame({ layout: ['.*..', '....'] })
    expect(zini(reveal(ready, at(0, 1)))).toEqual(zini(ready))
  })

  it.each([1, 2, 3, 4, 5, 6])('follows its definition on the board of seed %i', (seed) => {
    const layout = laid(9, 11, 8 + 2 * seed, 'any', at(0, 0), seed)
    expect(zini(createGame({ layout })).actions).toEqual(slowZini(layout))
  })

  it('needs a state whose mines are laid', () => {
    const unlaid = createGame({ level: 'beginner', seed: 1 })
    for (const wrong of [unlaid, view(unlaid), undefined])
      expect(refusal(() => zini(wrong as never)).code).toBe('invalid-state')
  })
})
