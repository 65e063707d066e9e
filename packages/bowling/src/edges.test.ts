import { refusal } from '@parlor/testing'
import { expect, it } from 'vitest'
import * as bowling from '.'
import * as analysis from './analysis'
import { fault, times } from './testing/play'

const all = { ...bowling, ...analysis }
const state = bowling.parseSheet('X 7')

it.each([
  ...[
    'roll',
    'correct',
    'previewFrame',
    'updatePlayer',
    'addPlayer',
    'score',
    'maxScore',
    'frames',
    'standings',
    'turn',
    'view',
  ],
  ...['isOver', 'outcome', 'legalActions', 'playerOf', 'formatSheet', 'needed', 'forecast'],
])('%s refuses what is plainly no game', (name) => {
  for (const wrong of [undefined, bowling.view(state), { game: 'mancala', version: 1 }]) {
    expect(fault(() => all[name](wrong, 1))).toBe('invalid-state')
  }
})

it.each([
  ['standing', (list) => bowling.roll(state, { standing: list })],
  ['standing', bowling.isSplit],
  ['balls', (list) => bowling.correct(state, { frame: 0, balls: list })],
  ['scores', analysis.average],
  ['states', analysis.series],
])('refuses a long list of %s unread', (path, run) => {
  expect(fault(() => run(Array(2e6)))).toBe(`too-large ${path}`)
})

it.each([
  ['There is no pin 11: they are numbered from 1 to 10.', () => bowling.roll(state, { standing: [11] })],
  ['There is no player 1: the only one is 0.', () => bowling.score(state, { player: 1 })],
  [
    'There is no player -1: the players are numbered from 0 to 1.',
    () => bowling.roll(bowling.createGame({ players: times(2, 'Bo') }), { pins: 1, player: -1 }),
  ],
  [
    'That ball in frame 2 is marked as a split, but cannot be one.',
    () => bowling.roll(state, { pins: 1, split: true }),
  ],
])('says %j', (message, run) => expect(refusal(run).message).toBe(message))
