import { obeysTheLaws } from '@parlor/testing'
import fc from 'fast-check'
import * as game from '.'
import { addPlayer, type BowlingAction, correct, engine, roll, updatePlayer } from '.'
import { anyVariant } from './testing/model'

const name = fc.constantFrom('Ann', 'Bo', 'X: 7/')
const player = fc.nat(2)
const count = fc.oneof(fc.nat(5), fc.integer({ min: -1, max: 15 }))
const details = { foul: fc.boolean(), split: fc.boolean() }
const ball = fc.oneof(
  fc.record({ pins: count, ...details }, { requiredKeys: ['pins'] }),
  fc.record({ standing: fc.subarray([1, 2, 4, 5, 7, 10]), foul: fc.boolean() }, { requiredKeys: ['standing'] }),
)

obeysTheLaws({
  engine,
  game,
  verbs: { roll, correct, updatePlayer, addPlayer },
  options: fc.record(
    {
      variant: anyVariant,
      players: fc.array(fc.oneof(name, fc.record({ name, handicap: fc.nat(90) })), { minLength: 1, maxLength: 2 }),
    },
    { requiredKeys: [] },
  ),
  otherActions: fc.oneof(
    fc.tuple(ball, fc.record({ player }, { requiredKeys: [] })).map(([a, b]) => ({ type: 'roll', ...a, ...b })),
    fc.record({
      type: fc.constant('correct'),
      player,
      frame: fc.nat(4),
      balls: fc.array(fc.oneof(count, ball), { maxLength: 3 }),
    }),
    fc.record(
      { type: fc.constant('updatePlayer'), player, name, handicap: count, withdrawn: fc.boolean() },
      { requiredKeys: ['type'] },
    ),
    fc.record(
      { type: fc.constant('addPlayer'), name, lineup: fc.array(name, { maxLength: 2 }) },
      { requiredKeys: ['type', 'name'] },
    ),
  ) as fc.Arbitrary<BowlingAction>,
})
