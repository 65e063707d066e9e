import { refusal } from '@parlor/testing'
import { expect, it } from 'vitest'
import { createGame, difficulties, isOver, roundDurations, tick } from '../index'
import { SMALL } from '../testing/games'

const DAY = 86_400_000
const make = (changes) => createGame({ difficulty: { ...SMALL, ...changes }, seed: 1 })
const kind = (changes) => ({ kinds: [{ name: 'a', ...changes }] })
const manyKinds = (length) => ({ kinds: Array.from({ length }, (_, index) => ({ name: `${index}` })) })

it('is easy by default, and a preset is the same by name or written out', () => {
  expect(createGame({ seed: 1 })).toEqual(createGame({ difficulty: 'easy', seed: '1' }))
  for (const [name, difficulty] of Object.entries(difficulties)) {
    expect(JSON.stringify(createGame({ difficulty, seed: 1 }))).toBe(
      JSON.stringify(createGame({ difficulty: name, seed: 1 })),
    )
  }
})

it('keeps its presets whatever is done to the exported copy', () => {
  const { holes } = difficulties.easy
  difficulties.easy.holes = 2
  const game = createGame({ seed: 1 })
  difficulties.easy.holes = holes
  expect(game.holes).toHaveLength(holes)
})

it('leaves less time for each mole from easy to hard', () => {
  const timeForEach = (name) => Math.max(...roundDurations(name)) / difficulties[name].molesPerRound.max
  expect(timeForEach('easy')).toBeGreaterThan(timeForEach('medium'))
  expect(timeForEach('medium')).toBeGreaterThan(timeForEach('hard'))
})

it('rounds durations down, whether they shrink or grow', () => {
  expect(roundDurations({ ...SMALL, rounds: 3, roundMs: { start: 20, end: 10 } })).toEqual([20, 16, 13])
  expect(roundDurations({ ...SMALL, rounds: 3, roundMs: { start: 10, end: 20 } })).toEqual([10, 13, 16])
})

it.each([
  ['seed', {}],
  ['level', { level: 'easy', seed: 1 }],
  ['difficulty', { difficulty: 'constructor', seed: 1 }],
  ['difficulty', { difficulty: null, seed: 1 }],
  [undefined, undefined],
])('refuses a bad %s', (path, options) => {
  expect(refusal(() => createGame(options))).toEqual({
    reason: expect.any(String),
    params: expect.any(Object),
    code: 'invalid-options',
    message: expect.any(String),
    path,
  })
})

it.each([
  ['speed', { speed: 2 }],
  ['holes', { holes: 0 }],
  ['rounds', { rounds: 0 }],
  ['molesPerRound', { molesPerRound: 2 }],
  ['molesPerRound.min', { molesPerRound: { min: -1, max: 1 } }],
  ['molesPerRound.max', { molesPerRound: { min: 0, max: 0 } }],
  ['molesPerRound.max', { molesPerRound: { min: 3, max: 2 } }],
  ['molesPerRound.max', { molesPerRound: { min: 1, max: 5 } }],
  ['roundMs', { roundMs: undefined }],
  ['roundMs.start', { roundMs: { start: 0, end: 1 } }],
  ['roundMs.end', { roundMs: { start: 1, end: 1.5 } }],
  ['breakMs', { breakMs: null }],
  ['upMs.min', { upMs: { min: 0, max: 1 } }],
  ['hopMs.max', { hopMs: { min: 2, max: 1 } }],
  ['kinds[0].name', kind({ name: '' })],
  ['kinds[0].weight', kind({ weight: 0 })],
  ['kinds[0].points', kind({ points: -1 })],
  ['kinds[0].hits', kind({ hits: 0 })],
  ['kinds[0].hits', kind({ hits: 2, avoid: true })],
  ['kinds[0].avoid', kind({ avoid: 1 })],
  ['kinds[1].name', { kinds: [{ name: 'a' }, { name: 'a' }] }],
  ['streak.every', { streak: { every: 0, max: 2 } }],
  ['streak.max', { streak: { every: 1 } }],
  ['missPenalty', { missPenalty: -1 }],
  ['endWhenCleared', { endWhenCleared: 'yes' }],
])('refuses a bad difficulty.%s', (path, changes) => {
  expect(refusal(() => make(changes))).toMatchObject({ code: 'invalid-options', path: `difficulty.${path}` })
})

it.each([
  ['.holes', 1024, (holes) => ({ holes })],
  ['.rounds', 1000, (rounds) => ({ rounds })],
  ['.roundMs.start', DAY, (start) => ({ roundMs: { start, end: 1 } })],
  ['.staggerMs', DAY, (staggerMs) => ({ staggerMs })],
  ['.kinds', 64, manyKinds],
  ['', 100, (max) => ({ holes: 200, rounds: 1000, molesPerRound: { min: 1, max } })],
  ['', 50_000, (ms) => ({ roundMs: { start: ms * 2, end: ms * 2 }, hopMs: { min: 2, max: DAY } })],
  ['', 50_000, (max) => ({ roundMs: { start: DAY, end: DAY }, upMs: { min: 1, max }, hopMs: { min: 1, max: 1 } })],
])('lets difficulty%s reach its limit at %i, and no further', (path, limit, changes) => {
  expect(isOver(make(changes(limit)))).toBe(false)
  expect(refusal(() => make(changes(limit + 1)))).toMatchObject({ code: 'too-large', path: `difficulty${path}` })
})

it('stops time at the end, however late the tick', () => {
  expect(tick(make({}), 1e300).time).toBe(2000)
})
