import { refusal } from '@parlor/testing'
import { expect, it } from 'vitest'
import { optionsOf } from './ogn'

it.each([
  [' Oware  Abapa ', 'oware'],
  ['abapa', 'oware'],
  [' KALAH ', 'kalah'],
])('reads the Variant %j', (Variant, variant) => {
  expect(optionsOf({ Variant })).toEqual({ variant })
})

it.each(['Cross Oware', 'Oware Nam-Nam', 'OwareAbapa', 'Grand Kalah', 'Kalaha'])(
  'refuses the Variant %j',
  (Variant) => {
    expect(refusal(() => optionsOf({ Variant })).code).toBe('invalid-notation')
  },
)

it('refuses a rule with a mark before its name', () => {
  expect(refusal(() => optionsOf({ Variant: 'Kalah', Rules: '!relay=true' })).code).toBe('invalid-notation')
})
