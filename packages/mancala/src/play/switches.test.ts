import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, presets } from '../index'
import { conflicts, KALAH_SWITCHES } from '../testing/games'

const standard = { emptyCapture: false, end: 'either-side', leftovers: 'owner' }

describe('the switches', () => {
  it('leave no trace when they are off', () => {
    const off = { relay: false, capture: true, pass: false, keepOne: false, evenCapture: false }
    expect(createGame({ rules: off })).toStrictEqual(createGame())
    expect(createGame({ variant: 'oware', rules: { majority: 'sweep', repetition: 'any' } })).toStrictEqual(
      createGame({ variant: 'oware' }),
    )
  })

  it('are in the state when they are on', () => {
    for (const rules of [
      { relay: true, capture: false, pass: true },
      { keepOne: true, evenCapture: true },
    ]) {
      expect(createGame({ rules }).rules).toStrictEqual({ ...standard, ...rules })
    }
    const rules = { grandSlam: 'capture', majority: 'keep', repetition: 'both-sides' }
    expect(createGame({ variant: 'oware', rules }).rules).toStrictEqual(rules)
  })

  it('are refused in every combination that conflicts', () => {
    for (const rules of KALAH_SWITCHES.filter(conflicts))
      expect(refusal(() => createGame({ rules })).code).toBe('invalid-options')
  })

  it.each([
    [{ rules: { pass: true, end: 'no-move' } }, 'end', 'cannot go with "pass"'],
    [{ rules: { pass: true, leftovers: 'uncounted' } }, 'leftovers', 'cannot go with "pass"'],
    [{ rules: { relay: true, keepOne: true } }, 'keepOne', 'cannot go with "relay"'],
    [{ rules: { relay: true, evenCapture: true } }, 'evenCapture', 'cannot go with "relay"'],
    [{ rules: { relay: 'yes' } }, 'relay', 'true or false'],
    [{ rules: { majority: 'sweep' } }, 'majority', 'The rule "majority" is only for Oware.'],
    [{ variant: 'oware', rules: { relay: false } }, 'relay', 'The rule "relay" is only for Kalah.'],
    [{ variant: 'oware', rules: { majority: 'never' } }, 'majority', '"sweep" or "keep" or "play-on"'],
    [{ variant: 'oware', rules: { repetition: true } }, 'repetition', '"any" or "both-sides"'],
  ])('may not be %j', (options, name, why) => {
    expect(refusal(() => createGame(options))).toMatchObject({
      code: 'invalid-options',
      path: `rules.${name}`,
      message: expect.stringContaining(why),
    })
  })
})

it('has presets that are nothing but options', () => {
  expect(presets).toEqual({
    avalanche: { pitsPerSide: 6, stonesPerPit: 4, rules: { relay: true, capture: false } },
    sungka: { pitsPerSide: 7, stonesPerPit: 7, rules: { relay: true, pass: true } },
    mangala: { pitsPerSide: 6, stonesPerPit: 4, rules: { keepOne: true, evenCapture: true, leftovers: 'finisher' } },
  })
})
