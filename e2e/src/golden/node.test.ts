import { expect, it } from 'vitest'
import { engines } from './fixture'
import { SCRIPTS } from './games'
import { readFixtures } from './stored'
import { verify } from './verify'

const fixtures = readFixtures()

it.each(fixtures.map((fixture) => [fixture.name, fixture]))(
  '%s opens, and replays to the same states',
  (_, fixture) => {
    expect(verify([fixture]).faults).toEqual([])
  },
)

it('has a stored game for every variant and preset, in the current format', () => {
  const wanted = Object.entries(SCRIPTS).flatMap(([game, scripts]) =>
    scripts.map(({ name }) => `v${engines[game].version}/${game}/${name}`),
  )
  expect(fixtures.map(({ name }) => name)).toEqual(expect.arrayContaining(wanted))
})

it('notices when a seed gives another game', () => {
  const fixture = structuredClone(fixtures.find(({ name }) => name === 'v1/whack-a-mole/easy'))
  fixture.record.options.seed = 'another'
  expect(verify([fixture]).faults).toContain(
    'v1/whack-a-mole/easy: not true that state 0 is what the record replays to',
  )
})
