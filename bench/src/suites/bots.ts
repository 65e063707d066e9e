/** `chooseAction` against boardgame.io's `MCTSBot` in full playouts of Kalah, and its cost where a game is unkind. */
import { equal } from 'node:assert/strict'
import type { AnyEngine } from '@parlor/core'
import { chooseAction } from '@parlor/core/bots'
import { createGame, engine, type MancalaState } from '@parlor/mancala'
import { prepareBot } from '../mancala/boardgame-io-bot'
import { duration, report, rounded, table } from '../report'
import { timeOnce } from '../timing'

const ROUNDS = 7
const PLAYOUTS = { ours: 1000, theirs: 50 }
const start = createGame()

// Ours stops early if it uses up its budget, so count that each playout is made, and reaches the end.
let finished = 0
const rewards = (state: MancalaState): readonly number[] | null => {
  finished += Number(engine.isOver(state))
  return engine.rewards(state)
}
chooseAction({ ...engine, rewards }, start, { seed: 0, playouts: PLAYOUTS.ours })
equal(finished, PLAYOUTS.ours)

// They take turns, and each gets its best round, since load only ever adds time.
const best = { ours: Infinity, theirs: Infinity }
for (let seed = 0; seed < ROUNDS; seed++) {
  const search = prepareBot(start, PLAYOUTS.theirs, seed)
  const before = performance.now()
  await search()
  best.theirs = Math.min(best.theirs, ((performance.now() - before) * 1e6) / PLAYOUTS.theirs)
  const { ns } = timeOnce(() => chooseAction(engine, start, { seed, playouts: PLAYOUTS.ours }))
  best.ours = Math.min(best.ours, ns / PLAYOUTS.ours)
}

table('Bots')
report({
  work: "Full playouts of Kalah a second, against boardgame.io's MCTSBot",
  value: best.theirs / best.ours,
  unit: '×',
  atLeast: 100,
  detail: `${rounded(1e9 / best.ours)} against ${rounded(1e9 / best.theirs)}`,
})

/** A game that never ends, with this many legal actions. */
function endless(width: number): AnyEngine {
  return {
    ...engine,
    step: (state) => ({ ok: true, state, events: [] }),
    legalActions: () => Array.from({ length: width }, (_, pit) => ({ type: 'sow', pit })),
  }
}

for (const width of [2, 5000]) {
  const { ns } = timeOnce(() => chooseAction(endless(width), start, { seed: 1 }))
  const work = `A default search of a game that never ends, with ${rounded(width)} legal actions, in searches of Kalah`
  report({ work, value: ns / (best.ours * PLAYOUTS.ours), unit: '', detail: duration(ns) })
}
