import { check, deepFreeze, refusal, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { createGame, legalActions, legalPits, type MancalaState, resign, sow } from '../index'
import { anyOptions, kalah, kalahRules, oware, owareRules, positions, statesOf } from '../testing/games'
import { marginAfter, memoMinimax, minimax, tableOf } from '../testing/model'
import { analyze, bestMove, type Level } from './index'
import { readLimits } from './limits'

const start = deepFreeze(createGame())

function findsTheExactValues(state: MancalaState, worth: (child: MancalaState) => number) {
  if (state.outcome) return
  const results = analyze(state, { depth: 256 })
  const values = legalPits(state).map((pit) => worth(sow(state, pit)))
  expect(results.map(({ value }) => value)).toEqual(values.toSorted((a, b) => b - a))
  const best = bestMove(state, { depth: 256 })
  expect(best.value).toBe(Math.max(...values))
  for (const { action, value, exact, line } of [...results, best]) {
    expect([exact, line[0], marginAfter(state, line)]).toEqual([true, action, value])
    expect(values[legalPits(state).indexOf(action.pit)]).toBe(value)
  }
}

/** Whether plain minimax can try every line. Even a few stones can wander for very long before they repeat. */
function hasSmallTree(root: MancalaState): boolean {
  const states = [root]
  for (const state of states) {
    if (states.push(...legalPits(state).map((pit) => sow(state, pit))) > 1000) return false
  }
  return true
}

/** Minimax to a fixed depth over the search's estimates, for player 0 and in stones. */
function lookAhead(state: MancalaState, depth: number): number {
  if (state.outcome) return state.outcome.scores[0] - state.outcome.scores[1]
  if (depth === 0) {
    const { rows, stores } = tableOf(state)
    const sign = state.turn === 0 ? 1 : -1
    const surplus = sign * rows[0].reduce((sum, stones, pit) => sum + stones - rows[1][pit], 0)
    return stores[0] - stores[1] + (sign * (state.variant === 'kalah' ? surplus : surplus >> 1)) / 4
  }
  const values = legalPits(state).map((pit) => lookAhead(sow(state, pit), depth - 1))
  return state.turn === 0 ? Math.max(...values) : Math.min(...values)
}

describe('a search that reaches the end', () => {
  it('is exact in Kalah, under every rule switch', () => {
    check(
      fc.property(positions(kalahRules, 3, fc.nat(3)), (options) => {
        const state = createGame(options)
        const known = new Map()
        findsTheExactValues(state, (child) => (child.turn === state.turn ? 1 : -1) * memoMinimax(child, known) + 0)
      }),
    )
  })

  it('is exact in Oware, with the positions already seen', () => {
    const tiny = positions(owareRules, 2, fc.nat(2))
    const sparse = positions(owareRules, 3, fc.nat(1))
    check(
      fc.property(fc.oneof(tiny, sparse), fc.nat(), (options, seed) => {
        for (const state of statesOf(options, seed).slice(0, 5)) {
          if (hasSmallTree(state)) findsTheExactValues(state, (child) => minimax(child, state.turn))
        }
      }),
      60,
    )
  })

  it('is exact in Oware where the same positions recur by many paths', () => {
    const state = oware([1, 1, 0, 0, 0, 0, 1, 1], { grandSlam: 'capture' })
    expect(analyze(state)).toMatchObject([
      { value: 0, exact: true },
      { value: -2, exact: true },
    ])
  })

  it('stops there', () => {
    expect(bestMove(kalah([0, 1, 4, 2, 1, 3]), { depth: 1000 })).toStrictEqual({
      action: { type: 'sow', pit: 1 },
      value: -1,
      exact: true,
      depth: 1,
      nodes: 1,
      line: [{ type: 'sow', pit: 1 }],
    })
  })

  it('is not exact for bestMove while another move might be better', () => {
    const state = kalah([1, 0, 0, 1, 0, 0, 0, 6, 0, 0])
    expect(analyze(state, { depth: 1 }).map(({ exact }) => exact)).toEqual([true, false])
    expect(bestMove(state, { depth: 1 })).toMatchObject({ action: { pit: 0 }, value: 8, exact: false })
  })
})

describe('a search that stops short', () => {
  it.each(['kalah', 'oware'] as const)('gives %s the values of plain minimax at that depth', (variant) => {
    for (const state of statesOf({ variant }, 1).slice(0, 12)) {
      const sign = state.turn === 0 ? 1 : -1
      const results = analyze(state, { depth: 4 })
      for (const { action, value, line } of results) {
        expect([value, line.length]).toEqual([sign * lookAhead(sow(state, action.pit), 3) + 0, 4])
        expect(sign * lookAhead(line.map(({ pit }) => pit).reduce(sow, state), 0) + 0).toBe(value)
      }
      expect(bestMove(state, { depth: 4 })).toMatchObject({ value: results[0]!.value, depth: 4, exact: false })
    }
  })

  it('counts the stores, and the stones that a player would keep', () => {
    const worthOf = (state: MancalaState) => bestMove(state, { depth: 1 }).value
    const pits = [1, 9, 0, 7, 2, 0, 0, 2]
    expect(analyze(kalah(pits), { depth: 1 }).find(({ action }) => action.pit === 0)?.value).toBe(5 + 8 / 4)
    expect(worthOf(kalah([0, 0, 2, 7, 5, 5, 5, 2], { end: 'no-move', leftovers: 'uncounted' }))).toBe(6)
    expect(worthOf(oware([0, 0, 2, 7, 5, 5, 4, 2]))).toBe(5 - 16 / 8)
  })

  it('always has a legal move, as plain JSON, within its nodes', () => {
    const limits = fc.record({
      nodes: fc.integer({ min: 1, max: 300 }),
      level: fc.constantFrom(undefined, 'easy', 'hard'),
    })
    check(
      fc.property(anyOptions, fc.nat(), limits, (options, seed, { nodes, level }) => {
        const state = statesOf(options, seed).at(seed % 3)
        if (!state) return
        const all = analyze(state, { nodes, level, seed })
        expect(all.map(({ action }) => action.pit).sort((a, b) => a - b)).toEqual(legalPits(state))
        for (const result of [bestMove(state, { nodes, level, seed }), ...all]) {
          expect(legalActions(state)).toContainEqual(result.action)
          expect(result.nodes).toBeLessThanOrEqual(nodes)
          expect(viaJson(result)).toStrictEqual(result)
        }
      }),
    )
  })

  it('plays the largest boards', () => {
    for (const variant of ['kalah', 'oware'] as const) {
      expect(analyze(createGame({ variant, pitsPerSide: 24, stonesPerPit: 100 }), { depth: 2 })).toHaveLength(24)
    }
  })

  it('uses all of its nodes, and keeps nothing for the next call', () => {
    const first = bestMove(start, { nodes: 3000 })
    expect(first.nodes).toBe(3000)
    expect(first.depth).toBeGreaterThanOrEqual(6)
    expect(bestMove(start, { nodes: 3000 })).toEqual(first)
  })
})

describe('a time limit', () => {
  afterEach(() => void vi.restoreAllMocks())

  function tickOnEveryReading() {
    let now = 5000
    return vi.spyOn(performance, 'now').mockImplementation(() => now++)
  }

  it('stops the search in the middle of a depth', () => {
    const clock = tickOnEveryReading()
    const { depth, nodes } = bestMove(start, { timeMs: 20, nodes: 50_000 })
    expect(clock).toHaveBeenCalledTimes(21)
    expect(depth).toBeGreaterThan(3)
    expect(nodes).toBeGreaterThan(1000)
    expect(nodes).toBeLessThan(5000)
  })

  it('gives a move even if it is 0', () => {
    expect(bestMove(start, { timeMs: 0 }).depth).toBe(1)
  })

  it('is the only reason to read the clock', () => {
    const clock = tickOnEveryReading()
    bestMove(start, { nodes: 500 })
    expect(clock).not.toHaveBeenCalled()
  })
})

describe('levels', () => {
  const seeds = [...Array(30).keys()]

  it('look further as they rise, unless told how far', () => {
    const depths = (['easy', 'medium', 'hard'] as const).map((level) => bestMove(start, { level }).depth)
    expect(depths).toEqual([1, 3, 6])
    expect(bestMove(start, { level: 'easy', depth: 2 }).depth).toBe(2)
    expect(bestMove(start, { level: 'expert', nodes: 50 }).nodes).toBe(50)
  })

  it('vary with the seed, and repeat with it', () => {
    const play = (seed: number | string) => bestMove(start, { level: 'easy', seed }).action.pit
    expect(new Set(seeds.map(play)).size).toBeGreaterThan(3)
    expect(seeds.map(play)).toEqual(seeds.map(String).map(play))
  })

  it('do not call a slip exact', () => {
    const state = createGame({ pitsPerSide: 3, stonesPerPit: 2 })
    const results = seeds.map((seed) => bestMove(state, { level: 'easy', depth: 30, seed }))
    expect(new Set(results.map(({ exact }) => exact))).toEqual(new Set([true, false]))
    const best = memoMinimax(state)
    for (const { exact, value } of results) expect(exact).toBe(value === best)
    expect(seeds.some((seed) => bestMove(start, { level: 'easy', seed }).exact)).toBe(false)
  })

  it.each(['kalah', 'oware'] as const)('beat the one below at %s', (variant) => {
    const wins = seeds.slice(0, 10).filter((seed) => {
      const levels: Level[] = seed % 2 === 0 ? ['medium', 'easy'] : ['easy', 'medium']
      let state = createGame({ variant })
      while (!state.outcome) state = sow(state, bestMove(state, { level: levels[state.turn], seed }).action.pit)
      return state.outcome.winner === seed % 2
    })
    expect(wins.length).toBeGreaterThanOrEqual(7)
  })
})

describe('limits', () => {
  it.each([
    [null, undefined],
    [{ plies: 3 }, 'plies'],
    [{ level: 'constructor' }, 'level'],
    [{ depth: 0 }, 'depth'],
    [{ nodes: Infinity }, 'nodes'],
    [{ nodes: 0 }, 'nodes'],
    [{ timeMs: -1 }, 'timeMs'],
    [{ seed: {} }, 'seed'],
  ])('may not be %j', (limits, path) => {
    for (const search of [bestMove, analyze]) {
      const error = refusal(() => search(start, limits as never))
      expect([error.code, error.path]).toEqual(['invalid-options', path])
    }
  })

  it('are always finite, and those of expert if none is given', () => {
    expect(readLimits({ seed: 1 })).toEqual(readLimits({ level: 'expert', seed: 1 }))
    expect(readLimits({})).toMatchObject({ depth: 256, nodes: 50_000, blur: 0 })
    expect(readLimits({ depth: 300 })).toMatchObject({ depth: 256, nodes: 1e7 })
    expect(readLimits({ timeMs: 5 })).toMatchObject({ depth: 256, nodes: 1e9 })
  })

  it('find no move in a finished game', () => {
    expect(refusal(() => bestMove(resign(start, 0))).code).toBe('game-over')
    expect(analyze(resign(start, 0))).toEqual([])
  })
})
