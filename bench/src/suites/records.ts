import { equal, fail } from 'node:assert/strict'
import { createDispatcher, createStore, loadStore, RuleError, replay, timeline } from '@parlor/core'
import * as mines from '@parlor/minesweeper'
import * as moles from '@parlor/whack-a-mole'
import { reportGrowth } from '../growth'
import { duration, report, table } from '../report'
import { race } from '../timing'

table('Records and stores')

const options = { level: 'beginner', seed: 1 } as const

/** Flags can be put on and taken off for ever, so they make a record of any length. */
function flagging(length: number): mines.MinesweeperRecord {
  const actions = Array.from({ length }, (_, index) => ({ type: 'flag', row: index % 9, col: index % 7 }) as const)
  return { game: mines.engine.game, version: mines.engine.version, options, actions }
}

const LENGTH = 2000
const READS = 500
const record = flagging(LENGTH)
const moments = timeline(mines.engine, record)
const scrub = await race({
  reads(): void {
    // A stride of about 0.38 of the length, so that no read lands near the ones before it.
    for (let read = 0; read < READS; read++) moments.at((read * 773) % moments.length)
  },
  steps: () => replay(mines.engine, record),
})
report({
  work: 'A random `timeline.at` in 2,000 actions',
  value: scrub.reads / READS / (scrub.steps / LENGTH),
  unit: ' steps',
  atMost: 64,
  detail: `${duration(scrub.reads / READS)} against ${duration(scrub.steps / LENGTH)}`,
})

/** A server's refusal of a record that begins as `claim` says. */
function refusing(engine: { game: string }, issued: object, claim: object): () => void {
  const sent = { game: engine.game, version: 1, ...claim, actions: [] }
  return () => {
    try {
      replay(engine as typeof mines.engine, sent, { options: issued as never })
    } catch (error) {
      return equal(error instanceof RuleError && error.code, 'invalid-record')
    }
    fail('The record was accepted.')
  }
}

const huge = { rows: 1000, cols: 1000, mines: 1, seed: 1 }
const longest = { ...moles.difficulties.easy, holes: 1024, rounds: 1000 }
for (const [what, engine, issued, claim] of [
  ['a 1000×1000 board', mines.engine, options, { options: huge }],
  ['a 1000×1000 layout', mines.engine, options, { options: { layout: Array(1000).fill('*'.padEnd(1000, '.')) } }],
  ['a 1000×1000 start', mines.engine, options, { start: mines.createGame(huge) }],
  ['1,000 rounds of 1,024 holes', moles.engine, { seed: 1 }, { options: { seed: 1, difficulty: longest } }],
] as const) {
  const times = await race({
    huge: refusing(engine, issued, claim),
    seed: refusing(engine, issued, { options: { ...issued, seed: 2 } }),
  })
  report({
    work: `Refusing a record that claims ${what}, against one with a wrong seed`,
    value: times.huge / times.seed,
    unit: '×',
    atMost: 5,
    detail: `${duration(times.huge)} against ${duration(times.seed)}`,
  })
}

await reportGrowth('actions loaded into a store', LENGTH, (length) => {
  const long = flagging(length)
  return () => loadStore(mines.engine, long)
})

await reportGrowth('subscribers', 300, (count) => () => {
  const store = createStore(mines.engine, options)
  for (let index = 0; index < count; index++) store.subscribe(() => index)
  store.dispatch({ type: 'flag', row: 0, col: 0 })
  return store
})

await reportGrowth('listeners added, and removed by `off`', 300, (count) => () => {
  const events = createDispatcher<Record<'hit', number>>()
  const listeners = Array.from({ length: count }, (_, index) => () => index)
  for (const fn of listeners) events.on('hit', fn)
  for (const fn of listeners) events.off('hit', fn)
  return listeners
})

await reportGrowth('event types', 300, (count) => () => {
  const events = createDispatcher<Record<string, number>>()
  for (let index = 0; index < count; index++) {
    events.on(`type ${index}`, () => index)
    events.trigger(`type ${index}`, index)
  }
  return events
})
