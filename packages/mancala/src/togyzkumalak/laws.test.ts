import { obeysTheLaws } from '@parlor/testing'
import fc from 'fast-check'
import * as game from './index'
import { engine, resign, sow } from './index'
import { anyOptions } from './testing/games'

obeysTheLaws({
  engine,
  options: anyOptions,
  verbs: { sow, resign },
  otherActions: fc.oneof(
    { weight: 12, arbitrary: fc.integer({ min: -1, max: 20 }).map((pit) => ({ type: 'sow', pit })) },
    fc.nat(2).map((player) => ({ type: 'resign', player })),
  ),
  game,
})
