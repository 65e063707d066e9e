import { refusal } from '@parlor/testing'
import { expect, it } from 'vitest'
import { createGame, engine, formatGame, isOver, parseGame, replay, resign, restore, sow } from '../index'

const start = createGame()
const resigned = resign(sow(start, 6), 1)

it('takes a whole action as well as a number', () => {
  expect(sow(start, { type: 'sow', pit: 6 })).toEqual(sow(start, 6))
  expect(resign(start, { type: 'resign', player: 1 })).toEqual(resign(start, 1))
})

it('names the field when it is given no whole number', () => {
  expect(refusal(() => sow(start, '6'))).toMatchObject({ code: 'invalid-action', path: 'pit' })
  expect(refusal(() => resign(start, '1'))).toMatchObject({ code: 'invalid-action', path: 'player' })
})

it('takes no move after a resignation', () => {
  expect([start, resigned].map(isOver)).toEqual([false, true])
  expect(refusal(() => resign(resigned, 0)).code).toBe('game-over')
})

it('keeps a resignation in a stored state, and in the text of a game that starts from it', () => {
  expect(restore(JSON.parse(JSON.stringify(resigned)))).toEqual(resigned)
  const text = formatGame({ game: 'togyzkumalak', version: 1, start: resigned, actions: [] })
  expect(replay(engine, parseGame(text).record)).toEqual(resigned)
})
