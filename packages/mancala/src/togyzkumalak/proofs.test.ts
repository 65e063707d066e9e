import { check, playout } from '@parlor/testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { animate } from '../testing/games'
import { createGame, engine, legalPits, sow, step } from './index'
import { copyState } from './model/copy'
import { anyOptions, statesOf } from './testing/games'

const sum = (row) => row.reduce((a, b) => a + b)

/** The rules again, slowly: two rows, two kazans, and each tuzdyk as its number in the opponent's row. */
function model({ pits, tuzdyks, turn, variant }, pit) {
  const width = pits.length / 2 - 1
  const rows = [pits.slice(0, width), pits.slice(width + 1, -1)]
  const kazans = [pits[width], pits.at(-1)]
  const owned = tuzdyks.map((place) => (place === null ? null : place % (width + 1)))
  const offset = pit % (width + 1)
  const hand = rows[turn][offset]
  rows[turn][offset] = hand > 1 ? 1 : 0
  let [side, last] = [turn, offset]
  for (let left = Math.max(hand - 1, 1); left > 0; left--) {
    ;[side, last] = last === width - 1 ? [1 - side, 0] : [side, last + 1]
    if (owned[1 - side] === last) kazans[1 - side]++
    else rows[side][last]++
  }
  const isTuzdyk =
    variant === 'togyzkumalak' && rows[side][last] === 3 && owned[turn] === null && last !== 8 && last !== owned[side]
  if (side !== turn && (isTuzdyk || rows[side][last] % 2 === 0)) {
    kazans[turn] += rows[side].splice(last, 1, 0)[0]
    if (isTuzdyk) owned[turn] = last
  }
  const isStuck = sum(rows[1 - turn]) === 0
  const over = isStuck || kazans.some((stones) => stones > sum(pits) / 2)
  if (isStuck) kazans[turn] += sum(rows[turn].splice(0, width, ...Array(width).fill(0)))
  return [
    [...rows[0], kazans[0], ...rows[1], kazans[1]],
    owned.map((place, owner) => (place === null ? null : place + (1 - owner) * (width + 1))),
    over,
  ]
}

it('does what a slow model of the rules does, and its events move every stone', () => {
  check(
    fc.property(anyOptions, fc.nat(), (options, seed) => {
      for (const { before, action } of playout(engine, createGame(options), seed)) {
        const { state, events } = step(before, action)
        if (state.outcome?.reason === 'move-limit') return
        expect(JSON.stringify([state.pits, state.tuzdyks, state.outcome !== null])).toBe(
          JSON.stringify(model(before, action.pit)),
        )
        expect(animate(before.pits, events).join()).toBe(state.pits.join())
      }
    }),
    150,
  )
})

it.each([
  ['togyzkumalak', [9, 73, 613, 5199, 43184]],
  ['bestemshe', [5, 21, 91, 407, 1761, 7782]],
])('gives %s the move counts of other programs', (variant, counts) => {
  const perft = (state, depth) =>
    depth === 0 ? 1 : legalPits(state).reduce((lines, pit) => lines + perft(sow(state, pit), depth - 1), 0)
  expect(counts.map((_, depth) => perft(createGame({ variant }), depth + 1))).toEqual(counts)
})

it('copies every key of a state, in order, and gives it pits of its own', () => {
  for (const state of statesOf({}, 1)) {
    expect(JSON.stringify(copyState(state))).toBe(JSON.stringify(state))
    expect(copyState(state).pits).not.toBe(state.pits)
  }
  expect(Object.keys(copyState(createGame()))).toEqual(Object.keys(createGame()))
})
