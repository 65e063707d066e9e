import { viaJson } from '@parlor/testing'
import { expect, it } from 'vitest'
import { parseSheet, restore } from '.'
import { fault, times } from './testing/play'

const game = {
  game: 'bowling',
  version: 1,
  variant: 'ten-pin',
  players: [
    { name: 'Ann', handicap: 0, frames: [...times(9, [10]), [10, 10, 10]], current: [] },
    {
      name: 'Bo',
      handicap: 12,
      frames: [[{ pins: 3, foul: true, split: false }, 10]],
      current: [{ pins: 8, foul: false, split: true, standing: [7, 10] }],
    },
  ],
  turn: 1,
}
const withCard = (changes: object) => ({ ...game, players: [game.players[0], { ...game.players[1], ...changes }] })

it('restores a game, finished or not', () => {
  for (const state of [game, parseSheet('XXXXXXXXXXXX')]) expect(restore(viaJson(state))).toEqual(state)
})

it.each([
  ['another game', { ...game, game: 'mancala' }, 'game'],
  ['a later version', { ...game, version: 2 }, 'version'],
  ['an unknown variant', { ...game, variant: 'nine-pin' }, 'variant'],
  ['the wrong player up', { ...game, turn: 0 }, 'turn'],
  ['no players', { ...game, players: [] }, 'players'],
  ['a blank name', withCard({ name: '' }), 'players[1].name'],
  ['no handicap', withCard({ handicap: undefined }), 'players[1].handicap'],
  ['a stored score', withCard({ score: 300 }), 'players[1].score'],
  ['frames that are no list', withCard({ frames: 3 }), 'players[1].frames'],
  ['eleven frames', withCard({ frames: times(11, [0, 0]) }), 'players[1].frames'],
  ['too many pins', withCard({ frames: [[7, 7]] }), 'players[1].frames[0][1].pins'],
  ['an unfinished frame among the finished', withCard({ frames: [[7]] }), 'players[1].frames[0]'],
  ['a finished frame as the current one', withCard({ current: [10] }), 'players[1].current'],
  ['a ball after the tenth', withCard({ frames: times(10, [0, 0]) }), 'players[1].current'],
  ['a ball in a form that play never stores', withCard({ current: [{ pins: 3 }] }), 'players[1].current'],
])('refuses %s', (_, data, path) => expect(fault(() => restore(data))).toBe(`invalid-state ${path}`))
