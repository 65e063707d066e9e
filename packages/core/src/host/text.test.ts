import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { bids } from '../testing/bids'
import { shareWin, soloPlayers } from './seats'
import { tell, viewOf } from './sentences'
import { parseTyped } from './typed-moves'

const start = {
  ...bids.createGame({ seed: 1 }),
  hands: [
    [1, 2],
    [3, 4],
  ],
}
const grammar = {
  engine: bids,
  move: /c(\d)/y,
  help: 'Type a card.',
  read: ([, card], state, player = bids.toMove(state)[0]) => ({ type: 'bid', player, card: Number(card) }),
}
const parse = (text, options = {}) =>
  parseTyped(grammar, start, text, options).map(({ player, card }) => [player, card])

describe('typed moves', () => {
  it.each(['c1 c3', ' C1,c3;\r\n', '\ufeffc1\u00a0c3', 'Ｃ１　ｃ３', 'c1c3'])(
    'reads %j, each move in its own state',
    (text) => {
      expect(parse(text)).toEqual([
        [0, 1],
        [1, 3],
      ])
    },
  )

  it('gives every move to the player who typed it', () => {
    expect(parse('c3', { player: 1 })).toEqual([[1, 3]])
    expect(refusal(() => parse('c3 c4', { player: 1 }))).toEqual({
      code: 'illegal-move',
      message: 'You cannot bid now.',
    })
    for (const player of [-1, 2, '1']) expect(refusal(() => parse('c3', { player })).path).toBe('player')
    expect(refusal(() => parse('c1', { seat: 0 })).reason).toBe('unknown-key')
  })

  it('calls text unreadable before it judges any move in it', () => {
    expect(refusal(() => parse('c9 and more '))).toEqual({
      code: 'invalid-notation',
      message: 'Cannot read "and more". Type a card.',
    })
    expect(refusal(() => parse(' , '))).toEqual({
      code: 'invalid-notation',
      message: 'There is no move in the text. Type a card.',
    })
    expect(refusal(() => parse(3)).code).toBe('invalid-notation')
  })

  it('refuses a move after the end', () => {
    expect(refusal(() => parse('c1 c3 c2 c4 c1')).reason).toBe('game-over')
  })

  it('takes up to 1,000 characters', () => {
    expect(parse('c1'.padEnd(1000))).toHaveLength(1)
    expect(refusal(() => parse('c1'.padEnd(1001))).code).toBe('too-large')
  })
})

it('tells a known event, and refuses any other', () => {
  const sentences = { rolled: ({ die }, { name }) => `${name} rolls ${die}.` }
  expect(tell(sentences, { type: 'rolled', die: 4 }, { name: 'Ann' })).toBe('Ann rolls 4.')
  expect([{ type: 'constructor' }, null].map((event) => refusal(() => tell(sentences, event, {})).path)).toEqual([
    'event.type',
    'event',
  ])
})

it('takes a view as it is, makes one of a state, and refuses anything else', () => {
  const view = bids.view(start)
  const shown = (value) => viewOf(value, bids.view, ['scores', 'waiting'])
  expect(shown(view)).toBe(view)
  expect(shown({ ...start, waiting: [] })).toEqual(view)
  for (const wrong of [undefined, { scores: [] }]) expect(refusal(() => shown(wrong)).code).toBe('invalid-state')
})

it('shares 1 among the winners, or among all in a draw', () => {
  expect([shareWin(3, [2]), shareWin(3, [0, 2]), shareWin(2, [])]).toEqual([
    [0, 0, 1],
    [0.5, 0, 0.5],
    [0.5, 0.5],
  ])
})

it('names the player of a game for one', () => {
  const players = soloPlayers({ game: 'bids', version: 1 })
  expect([players(start), refusal(() => players({})).code]).toEqual([['Player 1'], 'invalid-state'])
})
