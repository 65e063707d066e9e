import { obeysTheLaws } from '@parlor/testing'
import fc from 'fast-check'
import * as game from './index'
import { engine, tick, whack } from './index'
import { anyOptions } from './testing/games'

const at = fc.double({ min: -5, max: 40, noNaN: true })
const presets = fc.record({ difficulty: fc.constantFrom('easy', 'medium', 'hard', 'arcade'), seed: fc.string() })

obeysTheLaws({
  engine,
  options: fc.oneof({ weight: 12, arbitrary: anyOptions }, { weight: 1, arbitrary: presets }),
  verbs: { tick: (state, input) => tick(state, input.at), whack },
  otherActions: fc.oneof(
    fc.record({ type: fc.constant('tick'), at }),
    fc.record({ type: fc.constant('whack'), hole: fc.integer({ min: -1, max: 6 }), at }),
  ),
  game,
})
