import { createStore, engine, outcome, randomSeed } from '@parlor/whack-a-mole'
import { createClock } from '@parlor/whack-a-mole/clock'

const store = createStore(engine, { difficulty: 'hard', seed: randomSeed() })
let now = 0
const clock = createClock(store, { now: () => now, setTimeout: () => 0, clearTimeout: () => {} })
store.on('moleUp', ({ hole }) => clock.whack(hole))
for (clock.start(); clock.isRunning(); now += 100) clock.sync()
const result = outcome(store.getState())

export const played: boolean = result !== null && result.score > 0 && result.score === result.outOf
