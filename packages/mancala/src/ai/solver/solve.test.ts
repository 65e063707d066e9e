import { check, deepFreeze, refusal, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { createGame, type MancalaOptions, type MancalaState, resign, sow } from '../../index'
import { kalah, kalahRules, positions } from '../../testing/games'
import { marginAfter, memoMinimax, minimax } from '../../testing/model'
import * as togyzkumalak from '../../togyzkumalak/index'
import { type SolveProgress, solve } from '../index'

const small = deepFreeze(createGame({ pitsPerSide: 4, stonesPerPit: 3 }))

function agreesWithMinimax(options: MancalaOptions) {
  const state = createGame(options)
  if (state.outcome) return
  const known = new Map()
  const { action, value, line, depth } = solve(state)
  expect([value, marginAfter(state, line), line[0], line.length]).toEqual([
    memoMinimax(state, known) + 0,
    value,
    action,
    depth,
  ])
  let now: MancalaState = state
  for (const { pit } of line) {
    now = sow(now, pit)
    expect(memoMinimax(now, known) * (now.turn === state.turn ? 1 : -1) + 0).toBe(value)
  }
}

describe('solve', () => {
  it('agrees with plain minimax', () => {
    check(
      fc.property(positions(kalahRules, 3, fc.nat(2)), (options) => {
        const state = createGame(options)
        if (!state.outcome) expect(solve(state).value).toBe(minimax(state))
      }),
      50,
    )
  })

  it('finds the value and a perfect line, under every rule switch', () => {
    check(fc.property(positions(kalahRules, 3, fc.nat(4)), agreesWithMinimax), 60)
  })

  it('does so with 32 stones or more in a pit', () => {
    const heap = fc.integer({ min: 28, max: 36 })
    check(
      fc.property(positions(kalahRules, 2, fc.nat(2)), heap, (options, stones) => {
        const { pits, turn } = options.position!
        agreesWithMinimax({ ...options, position: { pits: pits.with(0, stones), turn } })
      }),
      30,
    )
  })

  it('does so on wide boards', () => {
    const sparse = fc.tuple(
      kalahRules,
      fc.integer({ min: 5, max: 9 }),
      fc.array(fc.nat(), { minLength: 3, maxLength: 5 }),
    )
    check(
      fc.property(sparse, ([options, width, drops]) => {
        const pits = Array(2 * width + 2).fill(0)
        for (const [index, drop] of drops.entries()) pits[(index % 2) * (width + 1) + (drop % width)]++
        agreesWithMinimax({ ...options, position: { pits, turn: 0 } })
      }),
      30,
    )
  })

  it.each([
    [4, 3, 6, 8],
    [5, 3, 6, 8],
    [6, 2, 6, 10],
    [6, 3, 2, 2],
  ])('knows Kalah(%i,%i)', (pitsPerSide, stonesPerPit, ...values) => {
    const solved = [false, true].map((emptyCapture) =>
      solve(createGame({ pitsPerSide, stonesPerPit, rules: { emptyCapture } }), { nodes: 2e6 }),
    )
    expect(solved.map(({ value }) => value)).toEqual(values)
  })

  it('gives plain JSON, the same every time', () => {
    expect(viaJson(solve(small))).toStrictEqual({ ...solve(small), exact: true })
  })

  it('keeps its node budget to the node', () => {
    const result = solve(small)
    expect(solve(small, { nodes: result.nodes })).toEqual(result)
    for (const nodes of [1, 70, result.nodes - 1]) {
      expect(refusal(() => solve(small, { nodes }))).toMatchObject({ code: 'too-large', path: 'nodes' })
    }
  })

  it('is for Kalah alone, among both engines', () => {
    expect(refusal(() => solve(togyzkumalak.createGame())).code).toBe('invalid-state')
  })

  it('refuses a line of more than 256 sowings', () => {
    const error = refusal(() => solve(createGame({ pitsPerSide: 24, stonesPerPit: 100 }), { nodes: 1e6 }))
    expect(error).toMatchObject({ code: 'too-large', params: { limit: 256 } })
  })

  it('reports bounds that close in on the value, and can be stopped from there', () => {
    const reports: SolveProgress[] = []
    const { value } = solve(sow(small, 3), { onProgress: (progress) => reports.push(progress) })
    expect(reports[0]).toMatchObject({ lower: -24, upper: 22 })
    expect(reports.at(-1)).toMatchObject({ lower: value, upper: value })
    reports.reduce((before, next) => {
      expect(next.nodes >= before.nodes && next.lower >= before.lower && next.upper <= before.upper).toBe(true)
      return next
    })
    const giveUp = () => {
      throw new Error('Enough')
    }
    expect(() => solve(createGame(), { onProgress: giveUp, nodes: 100_000 })).toThrow('Enough')
  })

  it('is for Kalah that is still being played', () => {
    expect(refusal(() => solve(createGame({ variant: 'oware' })))).toMatchObject({
      code: 'invalid-state',
      path: 'variant',
    })
    expect(refusal(() => solve(resign(small, 0))).code).toBe('game-over')
  })

  it.each([
    [{ depth: 3 }, 'depth'],
    [{ nodes: 0 }, 'nodes'],
    [{ memoryMb: 0.5 }, 'memoryMb'],
    [{ onProgress: 'log' }, 'onProgress'],
  ])('refuses the settings %j', (settings, path) => {
    expect(refusal(() => solve(small, settings as never))).toMatchObject({ code: 'invalid-options', path })
  })
})

describe("the solver's memory", () => {
  afterEach(() => void vi.unstubAllGlobals())

  /** All the bytes of typed arrays that `run` allocates, whether or not they are freed. */
  function allocatedBy(run: () => unknown): number {
    let bytes = 0
    for (const Kind of [Int8Array, Int16Array, Int32Array]) {
      const construct = (_: unknown, [length]: number[]) => {
        bytes += length! * Kind.BYTES_PER_ELEMENT
        return new Kind(length!)
      }
      vi.stubGlobal(Kind.name, new Proxy(Kind, { construct }))
    }
    run()
    vi.unstubAllGlobals()
    return bytes
  }

  it('is small for a small position, whatever the cap', () => {
    expect(allocatedBy(() => solve(kalah([1, 2, 0, 0, 1, 1, 0, 1, 0, 2, 0, 0, 1, 0]), { memoryMb: 1e6 }))).toBeLessThan(
      250_000,
    )
  })

  it.each([
    [6, 6],
    [8, 4],
    [24, 1],
  ])('stays under the cap on Kalah(%i,%i), and is put to use', (pitsPerSide, stonesPerPit) => {
    const state = createGame({ pitsPerSide, stonesPerPit })
    const bytes = allocatedBy(() => refusal(() => solve(state, { memoryMb: 1, nodes: 140_000 })))
    expect(bytes).toBeLessThanOrEqual(1_000_000)
    expect(bytes).toBeGreaterThan(500_000)
  })

  it('changes the work, not the value', () => {
    expect(solve(createGame({ pitsPerSide: 5, stonesPerPit: 3 }), { memoryMb: 1, nodes: 500_000 }).value).toBe(6)
  })
})
