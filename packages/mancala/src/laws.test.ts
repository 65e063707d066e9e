import { obeysTheLaws } from '@parlor/testing'
import fc from 'fast-check'
import * as game from './index'
import { engine, type MancalaAction, type Player, resign, sow } from './index'
import { anyOptions } from './testing/games'

obeysTheLaws({
  engine,
  options: anyOptions,
  verbs: {
    sow: (state, { pit }: { pit: number }) => sow(state, pit),
    resign: (state, { player }: { player: Player }) => resign(state, player),
  },
  otherActions: fc.oneof(
    { weight: 12, arbitrary: fc.integer({ min: -1, max: 16 }).map((pit) => ({ type: 'sow', pit })) },
    fc.nat(2).map((player) => ({ type: 'resign', player })),
  ) as fc.Arbitrary<MancalaAction>,
  game,
})
