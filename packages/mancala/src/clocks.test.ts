import { laws } from '@parlor/core/laws'
import fc from 'fast-check'
import { describe, it } from 'vitest'
import { hostActions, timeControls } from '../../core/src/testing/timed'
import * as mancala from './index'
import { anyOptions } from './testing/games'
import * as togyzkumalak from './togyzkumalak'
import { anyOptions as anySteppeOptions } from './togyzkumalak/testing/games'

const resignations = fc.record({
  type: fc.constant('play'),
  action: fc.record({ type: fc.constant('resign'), player: fc.nat(2) }),
  at: fc.nat(300),
})

describe.each([
  ['Mancala', mancala, anyOptions],
  ['Togyzkumalak', togyzkumalak, anySteppeOptions],
])('%s with clocks obeys the laws', (_, { engine, withClocks }, games) => {
  const options = fc.tuple(games, timeControls).map(([game, control]) => ({ game, ...control }))
  const otherActions = fc.oneof({ weight: 8, arbitrary: hostActions }, resignations)
  for (const { name, run } of laws({ engine: withClocks(engine), options, otherActions, parameters: { seed: 1 } }))
    it(name, run)
})
