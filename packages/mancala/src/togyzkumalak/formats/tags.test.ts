import { refusal } from '@parlor/testing'
import { expect, it } from 'vitest'
import { createGame } from '../index'
import { optionsOf, tagsOf } from './tags'

it.each([
  [' Toguz Korgool ', 'togyzkumalak'],
  [' BESTEMSHE ', 'bestemshe'],
])('reads the Variant %j', (Variant, variant) => {
  expect(optionsOf({ Variant })).toEqual({ variant })
})

it.each(['Mini Togyzkumalak', 'Togyzkumalak2', 'Mini Bestemshe', 'Bestemshe2'])('refuses the Variant %j', (Variant) => {
  expect(refusal(() => optionsOf({ Variant })).code).toBe('invalid-notation')
})

it('writes only the variant for the usual start', () => {
  expect(tagsOf(createGame())).toEqual({ Variant: 'Togyzkumalak' })
})

it('writes any other start, with X for each tuzdyk', () => {
  const pits = [9, 9, 0, 9, 9, 9, 9, 9, 9, 8, 9, 9, 9, 9, 0, 9, 9, 9, 9, 10]
  expect(tagsOf(createGame({ position: { pits, tuzdyks: [14, 2], turn: 1 } })).FEN).toBe(
    '9-9-X-9-9-9-9-9-9-9-9-9-9-X-9-9-9-9-8-10-N',
  )
})
