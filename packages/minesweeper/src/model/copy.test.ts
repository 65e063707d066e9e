import { expect, it } from 'vitest'
import { createGame, flag, reveal } from '../index'
import { at } from '../testing/boards'
import { copyState } from './copy'

const unlaid = createGame({ level: 'beginner', seed: 1, questionMarks: true, countClicks: true, chordFlags: true })
const playing = flag(reveal(unlaid, { ...at(4, 4), at: 10 }), { ...at(0, 0), at: 20 })

it.each([unlaid, playing, createGame({ layout: ['.*'] })])(
  'copies every key of a $status game, in order, and adds none',
  (state) => {
    expect(Object.entries(copyState(state))).toEqual(Object.entries(state))
  },
)

it('gives the copy its own list of rows, and shares the rows', () => {
  const { cells } = copyState(playing)
  expect(cells).not.toBe(playing.cells)
  expect(cells[0]).toBe(playing.cells[0])
})
