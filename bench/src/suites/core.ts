import { deepStrictEqual, ok } from 'node:assert/strict'
import { createDispatcher, createRng, draw } from '@parlor/core'
import { EventEmitter } from 'eventemitter3'
import mitt from 'mitt'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { duration, report, table } from '../report'
import { race } from '../timing'

const BATCH = 10_000

/** Reports how many times as fast as each peer `ours` is. */
async function compare(work: string, calls: number, sides: Record<string, () => unknown>): Promise<void> {
  const { ours, ...peers } = await race(sides)
  for (const [peer, ns] of Object.entries(peers)) {
    const detail = `${duration(ours! / calls)} against ${duration(ns / calls)}`
    report({ work: `${work}, against ${peer}`, value: ns / ours!, unit: '×', atLeast: 1, detail })
  }
}

table('Core')

// The generators differ, so the same answer is the same distribution.
const rng = createRng(1)
const generator = xoroshiro128plus(1)
const dice = {
  ours: (): number =>
    draw(rng, (r) => {
      let sum = 0
      for (let i = 0; i < BATCH; i++) sum += r.int(1, 6)
      return sum
    })[0],
  'pure-rand': (): number => {
    let sum = 0
    for (let i = 0; i < BATCH; i++) sum += uniformInt(generator, 1, 6)
    return sum
  },
}
for (const roll of Object.values(dice)) ok(Math.abs(roll() / BATCH - 3.5) < 0.1)
await compare('`r.int(1, 6)`, 10,000 in one `draw`', BATCH, dice)

// As a game that keeps its generator in its state must: one value, and the generator to go on with.
const oneDie = await race({
  ours(): number {
    let [sum, next] = [0, rng]
    for (let i = 0; i < BATCH; i++) {
      const drawn = draw(next, (r) => r.int(1, 6))
      sum += drawn[0]
      next = drawn[1]
    }
    return sum
  },
  peer(): number {
    let [sum, next] = [0, generator]
    for (let i = 0; i < BATCH; i++) {
      next = next.clone()
      sum += uniformInt(next, 1, 6)
    }
    return sum
  },
})
report({
  work: "One die in one `draw`, as a multiple of pure-rand's clone and draw",
  value: oneDie.ours / oneDie.peer,
  unit: '×',
  atMost: 4,
  detail: `${duration(oneDie.ours / BATCH)} against ${duration(oneDie.peer / BATCH)}`,
})

const deck = Array.from({ length: 52 }, (_, card) => card)
const SHUFFLES = 200

function peerShuffle(items: readonly number[]): number[] {
  const copy = items.slice()
  for (let i = copy.length - 1; i > 0; i--) {
    const j = uniformInt(generator, 0, i)
    const item = copy[j]!
    copy[j] = copy[i]!
    copy[i] = item
  }
  return copy
}
const shuffles = {
  ours: (): number[][] => draw(rng, (r) => Array.from({ length: SHUFFLES }, () => r.shuffle(deck)))[0],
  'pure-rand': (): number[][] => Array.from({ length: SHUFFLES }, () => peerShuffle(deck)),
}
for (const deal of Object.values(shuffles)) {
  deepStrictEqual(new Set(deal().map(String)).size, SHUFFLES)
  deepStrictEqual(new Set(deal()[0]), new Set(deck))
}
await compare('`r.shuffle` of 52', SHUFFLES, shuffles)

type Events = Record<'hit' | 'miss' | 'over', number>
for (const listeners of [1, 3]) {
  const [ours, three, tiny] = [createDispatcher<Events>(), new EventEmitter(), mitt<Events>()]
  let heard = 0
  for (const type of ['hit', 'miss', 'over'] as const) {
    for (let i = 0; i < listeners; i++) {
      const listener = (points: number): void => {
        heard = (heard + points) | 0
      }
      ours.on(type, listener)
      three.on(type, listener)
      tiny.on(type, listener)
    }
  }
  const sides = {
    ours: (): void => {
      for (let i = 0; i < BATCH; i += 2) {
        ours.trigger('hit', 3)
        ours.trigger('miss', -1)
      }
    },
    eventemitter3: (): void => {
      for (let i = 0; i < BATCH; i += 2) {
        three.emit('hit', 3)
        three.emit('miss', -1)
      }
    },
    mitt: (): void => {
      for (let i = 0; i < BATCH; i += 2) {
        tiny.emit('hit', 3)
        tiny.emit('miss', -1)
      }
    },
  }
  for (const emit of Object.values(sides)) {
    heard = 0
    emit()
    deepStrictEqual(heard, BATCH * listeners)
  }
  await compare(`\`trigger\` to ${listeners === 1 ? 'one listener' : `${listeners} listeners`}`, BATCH, sides)
}
