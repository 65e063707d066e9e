import { check, deepFreeze, playout, refusal, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { createGame, legalActions, legalPits, type MancalaState, presets, resign, sow } from '../index'
import { anyOptions, kalah, kalahRules, oware, owareRules, positions, statesOf } from '../testing/games'
import { marginAfter, memoMinimax, minimax } from '../testing/model'
import { estimateOf } from '../testing/sides'
import * as togyzkumalak from '../togyzkumalak/index'
import { analyze, bestMove, type Level } from './index'
import { readLimits } from './limits'
import { finalScore, marginOf } from './score'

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
function hasSmallTree(root, rules = { legalPits, sow }): boolean {
  const states = [root]
  for (const state of states) {
    if (state.ply > root.ply + 200) return false
    if (states.push(...rules.legalPits(state).map((pit) => rules.sow(state, pit))) > 1000) return false
  }
  return true
}

/** Minimax to a fixed depth over the search's estimates, for player 0. */
function lookAhead(state, depth: number): number {
  if (state.outcome) return finalScore(state.outcome.scores[0] - state.outcome.scores[1])
  const sign = state.turn === 0 ? 1 : -1
  if (depth === 0) return sign * estimateOf(state)
  return sign * Math.max(...legalPits(state).map((pit) => sign * lookAhead(sow(state, pit), depth - 1)))
}

const inQuarters = (score: number) => Math.round(4 * marginOf(score)) / 4 + 0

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

  it('is exact in Togyzkumalak and Bestemshe', () => {
    const worth = (state, player) => {
      if (state.outcome) return state.outcome.scores[player] - state.outcome.scores[1 - player]
      const values = togyzkumalak.legalPits(state).map((pit) => worth(togyzkumalak.sow(state, pit), player))
      return state.turn === player ? Math.max(...values) : Math.min(...values)
    }
    const endings = fc.constantFrom(['togyzkumalak', 20], ['bestemshe', 12]).chain(([variant, length]) =>
      fc.record({
        variant: fc.constant(variant),
        position: fc.record({ pits: fc.array(fc.nat(2), { minLength: length, maxLength: length }), turn: fc.nat(1) }),
      }),
    )
    check(
      fc.property(endings, fc.nat(), (options, seed) => {
        const late = playout(togyzkumalak.engine, togyzkumalak.createGame(options), seed).at(-2)?.before
        // So near the limit of quiet moves, every line is short.
        const state = late && togyzkumalak.restore({ ...late, ply: 2000, quiet: 997 })
        if (!state || !hasSmallTree(state, togyzkumalak)) return
        const { value, exact, line } = bestMove(state, { depth: 256 })
        expect([value, exact, worth(line.reduce(togyzkumalak.sow, state), state.turn)]).toEqual([
          worth(state, state.turn),
          true,
          value,
        ])
      }),
      200,
    )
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
  it.each(['kalah', 'oware'] as const)(
    'gives %s the values of plain minimax, at a depth with nothing to cut short',
    (variant) => {
      for (const state of statesOf({ variant }, 1).slice(0, 12)) {
        const sign = state.turn === 0 ? 1 : -1
        const results = analyze(state, { depth: 2 })
        for (const { action, value } of results) expect(value).toBe(inQuarters(sign * lookAhead(sow(state, action), 1)))
        expect(bestMove(state, { depth: 2 })).toMatchObject({ value: results[0]!.value, depth: 2, exact: false })
      }
    },
  )

  it('gives the value of the position at the end of its line', () => {
    for (const state of statesOf({ variant: 'oware' }, 2).slice(0, 12)) {
      const { value, line } = bestMove(state, { depth: 7 })
      expect([value, line.length]).toEqual([
        inQuarters((state.turn === 0 ? 1 : -1) * lookAhead(line.reduce(sow, state), 0)),
        7,
      ])
    }
  })

  it('counts only the stores under leftovers that no weights were fitted for', () => {
    expect(
      bestMove(kalah([0, 0, 2, 7, 5, 5, 5, 2], { end: 'no-move', leftovers: 'uncounted' }), { depth: 1 }).value,
    ).toBe(6)
  })

  it('takes a narrow win before a wide lead, at every level and depth', () => {
    const state = oware([1, 0, 0, 0, 0, 1, 23, 1, 3, 4, 4, 4, 4, 3])
    const limits = [...[1, 2, 3, 4, 5, 6].map((depth) => ({ depth })), { level: 'easy' }, { level: 'medium' }]
    for (const limit of limits) expect(bestMove(state, limit)).toMatchObject({ action: { pit: 5 }, value: 4 })
  })

  it('is right whenever it says that it is exact', () => {
    let proven = 0
    check(
      fc.property(positions(kalahRules, 4, fc.nat(2)), fc.integer({ min: 3, max: 14 }), (options, depth) => {
        const state = createGame(options)
        if (state.outcome) return
        const known = new Map()
        for (const { action, value, exact } of [bestMove(state, { depth }), ...analyze(state, { depth })]) {
          if (!exact) continue
          const after = sow(state, action)
          expect(value).toBe((after.turn === state.turn ? 1 : -1) * memoMinimax(after, known) + 0)
          proven++
        }
      }),
    )
    expect(proven).toBeGreaterThan(30)
  })

  it('never gives up a win at once, though it may take a wider one later', () => {
    const limits = fc.record({ nodes: fc.integer({ min: 1, max: 400 }), level: fc.constantFrom(undefined, 'easy') })
    check(
      fc.property(anyOptions, fc.nat(), limits, (options, seed, limit) => {
        let state = statesOf(options, seed).findLast((now) =>
          legalPits(now).some((pit) => sow(now, pit).outcome?.winner === now.turn),
        )
        if (!state) return
        const { turn } = state
        while (!state.outcome) state = sow(state, bestMove(state, state.turn === turn ? limit : { nodes: 400 }).action)
        expect(state.outcome.winner).toBe(turn)
      }),
      60,
    )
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
    let finished = 0
    vi.spyOn(performance, 'now').mockImplementation(() =>
      finished < 9 ? 5000 + finished : 5000 + 10 * finished++ - 80,
    )
    const { depth, nodes } = bestMove(start, { timeMs: 20, onProgress: () => finished++ })
    const before = bestMove(start, { depth: 9 }).nodes
    expect([depth, nodes > before, nodes <= before + 257]).toEqual([9, true, true])
  })

  it('begins no depth in the last third of the time', () => {
    tickOnEveryReading()
    expect(bestMove(start, { timeMs: 4.5 })).toEqual(bestMove(start, { depth: 3 }))
  })

  it('counts nodes as time where the clock stands still', () => {
    vi.spyOn(performance, 'now').mockReturnValue(5000)
    for (const [state, timeMs, nodes] of [
      [start, 3, 3000],
      [start, 12, 12_000],
      [createGame({ pitsPerSide: 13 }), 12, 12_000],
    ]) {
      const spent = bestMove(state, { timeMs }).nodes
      expect([spent >= (2 * nodes) / 3, spent < nodes + 300]).toEqual([true, true])
    }
  })

  it('goes by Date where there is no performance', () => {
    vi.stubGlobal('performance', undefined)
    let now = 0
    vi.spyOn(Date, 'now').mockImplementation(() => now++)
    const found = bestMove(start, { timeMs: 4.5 })
    vi.unstubAllGlobals()
    expect(found).toEqual(bestMove(start, { depth: 3 }))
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

describe('onProgress', () => {
  it('hears the best move after each depth, and changes nothing', () => {
    const heard = []
    const result = bestMove(start, { depth: 5, onProgress: (progress) => heard.push(progress) })
    expect(heard).toEqual([1, 2, 3, 4, 5].map((depth) => bestMove(start, { depth })))
    expect(result).toEqual(heard[4])
  })

  it('gives up by throwing', () => {
    const onProgress = ({ depth }) => depth < 3 || expect.fail('Enough')
    for (const search of [bestMove, analyze]) expect(() => search(start, { onProgress })).toThrow('Enough')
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

  it('see less under relay and in Mangala, but for expert, and only when they choose a move', () => {
    const sungka = createGame(presets.sungka)
    expect(['easy', 'medium', 'hard'].map((level) => bestMove(sungka, { level }).depth)).toEqual([1, 2, 2])
    const hardDepth = (options) => bestMove(createGame({ ...presets.mangala, ...options }), { level: 'hard' }).depth
    expect([{}, { stonesPerPit: 5 }, { rules: { keepOne: true, evenCapture: true } }].map(hardDepth)).toEqual([2, 6, 6])
    expect(analyze(sungka, { level: 'medium' })[0].depth).toBe(3)
    expect(bestMove(sungka, { level: 'expert', depth: 4 })).toEqual(bestMove(sungka, { depth: 4 }))
  })

  it('count only the stores if they slip', () => {
    expect(bestMove(createGame({ variant: 'oware' }), { level: 'easy' }).value).toBe(0)
  })

  it('vary with the seed, and repeat with it', () => {
    const play = (seed: number | string) => bestMove(start, { level: 'easy', seed }).action.pit
    expect(new Set(seeds.map(play)).size).toBeGreaterThan(3)
    expect(seeds.map(play)).toEqual(seeds.map(String).map(play))
  })

  it('do not call a slip exact', () => {
    const state = kalah([2, 2, 2, 20, 2, 2, 2, 0])
    const results = seeds.map((seed) => bestMove(state, { level: 'easy', depth: 30, seed }))
    expect(new Set(results.map(({ exact }) => exact))).toEqual(new Set([true, false]))
    const best = memoMinimax(state)
    for (const { exact, value } of results) expect(exact).toBe(value === best)
    expect(seeds.some((seed) => bestMove(start, { level: 'easy', seed }).exact)).toBe(false)
  })

  const mancala = { createGame, sow }
  it.each([
    ['Kalah', mancala, {}],
    ['Oware', mancala, { variant: 'oware' }],
    ...Object.entries(presets).map(([name, options]) => [name, mancala, options]),
    ['Togyzkumalak', togyzkumalak, {}],
    ['Bestemshe', togyzkumalak, { variant: 'bestemshe' }],
  ])('beat the one below at %s', (_, rules, options) => {
    const wins = seeds.filter((seed) => {
      const levels: Level[] = seed % 2 === 0 ? ['medium', 'easy'] : ['easy', 'medium']
      let state = rules.createGame(options)
      while (!state.outcome) state = rules.sow(state, bestMove(state, { level: levels[state.turn], seed }).action)
      return state.outcome.winner === seed % 2
    })
    expect(wins.length).toBeGreaterThanOrEqual(21)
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
    [{ onProgress: 'log' }, 'onProgress'],
  ])('may not be %j', (limits, path) => {
    for (const search of [bestMove, analyze]) {
      const error = refusal(() => search(start, limits as never))
      expect([error.code, error.path]).toEqual(['invalid-options', path])
    }
  })

  it('are always finite, and those of expert if none is given', () => {
    expect(readLimits({ seed: 1 })).toEqual(readLimits({ level: 'expert', seed: 1 }))
    expect(readLimits({})).toMatchObject({ depth: 256, nodes: 30_000, blur: 0 })
    expect(readLimits({ depth: 300 })).toMatchObject({ depth: 256, nodes: 5e6 })
    expect(readLimits({ timeMs: 5 })).toMatchObject({ depth: 256, nodes: 1e9 })
  })

  it('find no move in a finished game', () => {
    expect(refusal(() => bestMove(resign(start, 0))).code).toBe('game-over')
    expect(analyze(resign(start, 0))).toEqual([])
  })
})
