import { deepStrictEqual, ok } from 'node:assert/strict'
import {
  createGame,
  type Difficulty,
  difficulties,
  engine,
  modes,
  nextDeadline,
  replay,
  step,
  tick,
  type WhackAMoleState,
  whack,
} from '@parlor/whack-a-mole'
import { raceTenfold, reportGrowth } from '../growth'
import { duration, report, rounded, table } from '../report'
import { race } from '../timing'
import { simulate } from '../whack-a-mole/player'

const END = { type: 'tick', at: 1e12 } as const

function game(holes: number, moles: number, rounds: number, more: Partial<Difficulty> = {}): WhackAMoleState {
  const difficulty = {
    holes,
    rounds,
    molesPerRound: { min: moles, max: moles },
    roundMs: { start: 10_000, end: 10_000 },
    ...more,
  }
  return createGame({ difficulty, seed: 1 })
}

function eventsIn(state: WhackAMoleState): number {
  const result = step(state, END)
  ok(result.ok && result.state.status === 'over')
  return result.events.length
}

table('Whack-a-mole')

/** A stream of one mole every two seconds. */
function stream(moles: number): WhackAMoleState {
  const roundMs = { start: moles * 2000, end: moles * 2000 }
  return game(9, moles, 1, { roundMs, upMs: { min: 1500, max: 1500 }, maxUp: 1 })
}

/** A thousand ticks from the moment that the first mole rises. */
function idleTicks(ready: WhackAMoleState): () => WhackAMoleState {
  const begun = tick(ready, 0)
  const start = begun.up > 0 ? begun : tick(begun, nextDeadline(begun)!)
  return () => {
    let state = start
    for (let at = 1; at <= 1000; at++) state = tick(state, start.time + at)
    return state
  }
}
for (const [what, small, large] of [
  ['1,024 full holes against 9', game(9, 9, 1), game(1024, 1024, 1)],
  ['10,000 moles in the round against 10', stream(10), stream(10_000)],
] as const) {
  const idle = await race({ small: idleTicks(small), large: idleTicks(large) })
  report({
    work: `A tick that passes no deadline, ${what}`,
    value: idle.large / idle.small,
    unit: '×',
    atMost: 1.1,
    detail: `${duration(idle.large / 1000)} against ${duration(idle.small / 1000)}`,
  })
}

const hopping = { hopMs: { min: 100, max: 100 } }
const shapes = {
  'more rounds': [game(1024, 100, 100), game(1024, 100, 1000)],
  'more moles a round': [game(1024, 100, 100), game(1024, 1000, 100)],
  'more hops in one round': [game(1024, 100, 1, hopping), game(1024, 1000, 1, hopping)],
} as const
for (const [how, [tenth, limit]] of Object.entries(shapes)) {
  const times = await raceTenfold(
    () => step(tenth, END),
    () => step(limit, END),
  )
  const [before, after] = [times.small / eventsIn(tenth), times.large / eventsIn(limit)]
  report({
    work: `One tick across a game: time per event at the limit against a tenth of it, by ${how}`,
    value: after / before,
    unit: '×',
    atMost: 1.5,
    detail: `${duration(before)} → ${duration(after)}, ${rounded(eventsIn(limit))} events`,
  })
}

await reportGrowth('arcade rounds', 10, (rounds) => {
  const start = createGame({ difficulty: { ...difficulties.arcade, rounds }, seed: 1 })
  return () => tick(start, END.at)
})

await reportGrowth('moles in a stream, left alone', 1000, (moles) => {
  const start = stream(moles)
  return () => step(start, END)
})

await reportGrowth('moles in a stream, all whacked', 100, (moles) => () => {
  let state = stream(moles)
  while (state.status !== 'over') {
    const hole = state.holes.findIndex((mole) => mole !== null)
    state = hole < 0 ? tick(state, nextDeadline(state)!) : whack(state, { hole, at: state.time })
  }
  return state
})

for (const [name, difficulty, target] of [
  ['hard', 'hard', {}],
  ['arcade', 'arcade', {}],
  ['timeAttack', modes.timeAttack, { atLeast: 5000 }],
] as const) {
  const options = { difficulty, seed: 1 }
  const store = simulate(options, { reactionMs: 450, aimError: 0.05 })
  const sent = JSON.stringify(store.save())
  const verify = (): WhackAMoleState => replay(engine, JSON.parse(sent), { options })
  deepStrictEqual(verify(), store.getState())
  const { ns } = await race({ ns: verify })
  report({
    work: `Replays verified, ${name}`,
    ...target,
    value: 1e9 / ns,
    unit: ' a second',
    detail: `${store.save().actions.length} actions, parsing included`,
  })
}
