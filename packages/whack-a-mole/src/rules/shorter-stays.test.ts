import { refusal } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import { createGame, step } from '../index'

const span = (min, max = min) => ({ min, max })
const BASE = { holes: 4, rounds: 4, molesPerRound: span(1), roundMs: { start: 3000, end: 3000 } }
const make = (changes) => createGame({ difficulty: { ...BASE, ...changes }, seed: 1 })
const stays = (changes) =>
  step(make(changes), { type: 'tick', at: 1e9 })
    .events.filter(({ type }) => type === 'moleUp')
    .map(({ from, until }) => until - from)

describe('upMsEnd', () => {
  it.each([{}, { maxUp: 1 }])('is what upMs steps towards, rounding down, with %j', (mode) => {
    expect(stays({ ...mode, upMs: span(2000), upMsEnd: span(400) })).toEqual([2000, 1600, 1200, 800])
    expect(stays({ ...mode, upMs: span(10), upMsEnd: span(20) })).toEqual([10, 12, 15, 17])
    expect(stays({ ...mode, upMs: span(20), upMsEnd: span(10) })).toEqual([20, 17, 15, 12])
  })

  it('steps each end of the range by itself', () => {
    const crowd = { holes: 200, rounds: 2, molesPerRound: span(200) }
    const second = stays({ ...crowd, upMs: span(10, 30), upMsEnd: span(2, 6) }).slice(200)
    expect([Math.min(...second), Math.max(...second)]).toEqual([6, 18])
  })

  it("leaves a kind's own upMs alone", () => {
    const kinds = [{ name: 'steady', upMs: span(700) }]
    expect(stays({ upMs: span(2000), upMsEnd: span(400), kinds })).toEqual([700, 700, 700, 700])
  })

  it('holds a stream to the stays of each round', () => {
    const stream = { maxUp: 1, molesPerRound: span(3), roundMs: { start: 3000, end: 600 } }
    expect(stays({ ...stream, upMs: span(1000), upMsEnd: span(200) }).slice(-3)).toEqual([400, 400, 400])
    expect(refusal(() => make({ ...stream, upMs: span(1000), upMsEnd: span(204) })).message).toMatch(/round 4 has/)
  })

  it('counts the hops of stays that grow', () => {
    const hopping = { roundMs: { start: 1e6, end: 1e6 }, upMs: span(1), hopMs: span(1) }
    expect(refusal(() => make({ ...hopping, upMsEnd: span(1e6) })).code).toBe('too-large')
  })

  it.each([
    [{ upMsEnd: span(5) }, 'difficulty.upMs'],
    [{ upMs: span(5), upMsEnd: span(5, 4) }, 'difficulty.upMsEnd.max'],
    [{ upMs: span(5), upMsEnd: span(0) }, 'difficulty.upMsEnd.min'],
  ])('refuses %j', (changes, path) => {
    expect(refusal(() => make(changes))).toMatchObject({ code: 'invalid-options', path })
  })
})
