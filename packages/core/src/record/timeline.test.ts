import { check, refusal } from '@parlor/testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { timeline } from '../index'
import { add, counter, countingSteps, recordOf } from '../testing/counter'

it('has the start, and then a moment for each action, even one without effect', () => {
  const line = timeline(counter, recordOf([add(2), add(0), add(3)], { goal: 5 }))
  const moments = [...line]
  expect(moments.map(({ state, action, events }) => [state.total, action, events.map(({ type }) => type)])).toEqual([
    [0, null, []],
    [2, add(2), ['added']],
    [2, add(0), []],
    [5, add(3), ['added', 'gameOver']],
  ])
  expect(line.length).toBe(4)
  for (const index of [0, 1, 3, 4, -1, -4, -5, 1.9, -0.5, Number.NaN, Infinity, '2', undefined])
    expect(line.at(index)).toEqual(moments.at(index))
})

it('gives the same moments in any order of reading', () => {
  const steps = fc.array(fc.nat(3), { maxLength: 400, size: 'max' })
  check(
    fc.property(steps, fc.array(fc.nat(), { minLength: 30 }), (bys, reads) => {
      const line = timeline(counter, recordOf(bys.map(add)))
      for (const index of reads.map((read) => read % line.length)) {
        expect(line.at(index).state.total).toBe(bys.slice(0, index).reduce((sum, by) => sum + by, 0))
      }
    }),
    30,
  )
})

it('reaches any of 2,000 moments within 64 steps', () => {
  const { engine, taken } = countingSteps()
  const line = timeline(engine, recordOf(Array(2000).fill(add(1))))
  expect(taken()).toBe(2000)
  for (let read = 0; read < 2001; read++) {
    expect(line.at((read * 773) % 2001).state.total).toBe((read * 773) % 2001)
    expect(taken()).toBeLessThanOrEqual(64)
  }
})

it('is safe from changes to the record and to its moments', () => {
  const record = recordOf([add(1), add(2)])
  const line = timeline(counter, record)
  record.actions[0].by = 9
  line.at(2).action.by = 9
  expect(Array.from(line, ({ state }) => state.total)).toEqual([0, 1, 3])
})

it('checks the whole record before it returns', () => {
  expect(refusal(() => timeline(counter, recordOf([add(1), add(-1)]))).path).toBe('actions[1]')
  expect(refusal(() => timeline(counter, recordOf([add(1)]), { maxActions: 0 })).code).toBe('too-large')
})
