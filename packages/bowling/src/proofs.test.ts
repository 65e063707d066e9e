import { createRng, draw, RuleError } from '@parlor/core'
import { check, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  type BowlingState,
  correct,
  createGame,
  formatSheet,
  frames,
  isOver,
  legalActions,
  maxScore,
  parseSheet,
  previewFrame,
  restore,
  roll,
  score,
  step,
  turn,
  variants,
  view,
} from '.'
import { forecast, needed } from './analysis'
import { anyGame, anyVariant, bowlGame, cutAt, inputs, pencilScore } from './testing/model'
import { play, tenth } from './testing/play'

const counts = (state: BowlingState) => legalActions(state).map(({ pins }) => pins!)
const written = (state: BowlingState) =>
  view(state).players.map(({ frames, score }) => [
    score,
    frames.map(({ marks, total, balls }) => [marks, total, balls.map(({ split }) => split)]),
  ])

describe('in every variant', () => {
  it('the scorer agrees with a pencil after every ball', () => {
    check(
      fc.property(anyGame, ({ variant, whole }) => {
        let state = createGame({ variant })
        inputs(whole).forEach((ball, index) => {
          state = roll(state, ball)
          expect(score(state)).toBe(pencilScore(variant, cutAt(whole, index + 1)))
        })
        expect(isOver(state)).toBe(true)
      }),
      200,
    )
  })

  it('a total that is shown never changes, and is announced once', () => {
    check(
      fc.property(anyGame, ({ variant, whole }) => {
        const final = frames(play(inputs(whole), variant)).map(({ total }) => total)
        const announced: number[] = []
        let state = createGame({ variant })
        for (const ball of inputs(whole)) {
          const result = step(state, { type: 'roll', ...(typeof ball === 'number' ? { pins: ball } : ball) })
          if (!result.ok) throw new Error(result.error.message)
          state = result.state
          announced.push(...result.events.flatMap((event) => (event.type === 'frameScored' ? [event.total] : [])))
          expect(frames(state).flatMap(({ total }) => total ?? [])).toEqual(announced)
        }
        expect(announced).toEqual(final)
      }),
      60,
    )
  })

  it('maxScore never rises, and some continuation attains it', () => {
    check(
      fc.property(anyGame, ({ variant, part }) => {
        let state = createGame({ variant })
        for (const ball of inputs(part)) {
          const best = maxScore(state)
          state = roll(state, ball)
          expect(maxScore(state)).toBeLessThanOrEqual(best)
        }
        const best = maxScore(state)
        while (!isOver(state)) state = roll(state, counts(state).at(-1)!)
        expect(score(state)).toBe(best)
      }),
    )
  })

  it('a corrected game equals the same game bowled afresh', () => {
    check(
      fc.property(anyGame, fc.nat(), fc.nat(), ({ variant, part }, seed, pick) => {
        fc.pre(part.length > 0)
        const frame = pick % part.length
        const other = bowlGame(variant, seed)[frame]!
        const state = play(inputs(part), variant)
        const balls = inputs([other])
        expect(correct(state, { frame, balls })).toEqual(play(inputs(part.with(frame, other)), variant))
        expect(correct(state, { frame, balls: frames(state)[frame]!.balls })).toBe(state)
        expect(previewFrame(state, { frame, balls })).toMatchObject({ ready: true, next: null })
      }),
      200,
    )
  })

  it('the turn is always the first player in the earliest frame, in whatever order they bowl', () => {
    check(
      fc.property(anyVariant, fc.array(fc.tuple(fc.nat(5), fc.nat(20)), { size: 'large' }), (variant, moves) => {
        let state = createGame({ variant, players: ['A', 'B', 'C'] })
        for (const [player, pick] of moves) {
          const pins = counts(state)[pick] ?? counts(state).at(-1) ?? 0
          const result = step(
            state,
            player === 5
              ? { type: 'correct', player: pick % 3, frame: pick >> 2, balls: [] }
              : { type: 'roll', pins, player: player < 3 ? player : undefined },
          )
          if (result.ok) state = result.state
          const reached = view(state).players.map(({ next }) => next?.frame ?? 10)
          const earliest = Math.min(...reached)
          expect(turn(state)?.player).toBe(earliest < 10 ? reached.indexOf(earliest) : undefined)
        }
      }),
      20,
    )
  })

  it('a sheet keeps the names, marks, splits and totals', () => {
    const name = fc.string({ unit: fc.constantFrom(...'Ab:X7/|,;"-é😀'), minLength: 1 })
    const cards = fc.array(fc.tuple(name, fc.nat(), fc.nat(36)), { minLength: 1, maxLength: 3 })
    check(
      fc.property(anyVariant, cards, fc.boolean(), (variant, lines, isNamed) => {
        let state = createGame({ variant, players: isNamed ? lines.map(([name]) => name) : undefined })
        state.players.forEach((_, player) => {
          const [, seed, count] = lines[player]!
          for (const ball of inputs(cutAt(bowlGame(variant, seed), count))) {
            state = roll(state, { player, ...(typeof ball === 'number' ? { pins: ball } : ball) })
          }
        })
        const read = parseSheet(formatSheet(state), { variant })
        expect(written(read)).toEqual(written(state))
        expect(read.players.map(({ name }) => name)).toEqual(state.players.map(({ name }) => name))
        expect(read.turn).toBe(state.turn)
      }),
      300,
    )
  })

  it('no sheet of up to four balls is misread as another kind of notation', () => {
    const visit = (state: BowlingState, depth: number): void => {
      const read = parseSheet(formatSheet(state), { variant: state.variant })
      if (JSON.stringify(read) !== JSON.stringify(state)) expect(read).toEqual(state)
      if (depth < 4) for (const pins of counts(state)) visit(roll(state, pins), depth + 1)
    }
    for (const variant of ['ten-pin', 'candlepin', 'five-pin'] as const) visit(createGame({ variant }), 0)
  })

  it('any text gives a sound state or invalid-notation', () => {
    const piece = fc.constantFrom(
      ...'X/-FGS()01345789 ,;|:"\t\n⑧x',
      '10',
      '15',
      '||',
      'Ann',
      ' ',
      'X ',
      '7/ ',
      '\u0000',
    )
    check(
      fc.property(anyVariant, fc.oneof(fc.string({ unit: piece }), fc.string({ unit: 'binary' })), (variant, text) => {
        let state: BowlingState
        try {
          state = parseSheet(text, { variant })
        } catch (error) {
          expect(error instanceof RuleError && error.code).toBe('invalid-notation')
          expect((error as Error).message).not.toMatch(/undefined|NaN/)
          return
        }
        expect(restore(viaJson(state))).toEqual(state)
      }),
      3000,
    )
  })

  it('needed gives balls that reach the target, exactly when the best score does', () => {
    check(
      fc.property(anyGame, fc.integer({ min: -200, max: 5 }), ({ variant, part }, margin) => {
        const state = play(inputs(part), variant)
        const target = maxScore(state) + margin
        const { status, balls } = needed(state, { target })
        expect(status).toBe(margin > 0 ? 'out-of-reach' : score(state) >= target ? 'certain' : 'possible')
        if (!balls) return
        const end = balls.reduce(roll, state)
        expect([isOver(end), score(end) >= target]).toEqual([true, true])
      }),
      30,
    )
  })

  it('a forecast sums to 1, between the score and the best score', () => {
    const rate = fc.nat(100).map((percent) => percent / 100)
    check(
      fc.property(anyGame, rate, rate, ({ variant, part }, strikeRate, spareRate) => {
        const state = play(inputs(part), variant)
        const { distribution, win } = forecast(state, [{ strikeRate, spareRate }])[0]!
        expect(distribution.slice(score(state), maxScore(state) + 1).reduce((a, b) => a + b)).toBeCloseTo(1, 10)
        expect(distribution.reduce((a, b) => a + b)).toBeCloseTo(1, 10)
        expect(win).toBeCloseTo(1, 10)
      }),
      30,
    )
  })
})

describe.each(variants)('%s', (variant) => {
  it('needed finds the least demanding of all the ways to finish the tenth', () => {
    const ways = (state: BowlingState, effort: number): (readonly [number, number])[] => {
      if (isOver(state)) return [[score(state), effort]]
      return counts(state).flatMap((pins) => ways(roll(state, pins), effort + effortOf(state, pins)))
    }
    const effortOf = (state: BowlingState, pins: number): number => {
      const mark = frames(roll(state, pins))[9]!.marks.at(-1)
      const isStrike = mark === 'X' && frames(roll(state, pins))[9]!.kind !== 'flat'
      return isStrike ? 1e6 + pins : pins === turn(state)!.pinsLeft ? 1e3 : pins
    }
    const start = tenth([], variant)
    const all = ways(start, 0)
    for (let target = 0; target <= maxScore(start); target++) {
      let [state, effort] = [start, 0]
      for (const pins of needed(start, { target }).balls!)
        [state, effort] = [roll(state, pins), effort + effortOf(state, pins)]
      expect(effort).toBe(Math.min(...all.filter(([score]) => score >= target).map(([, effort]) => effort)))
    }
  })

  it('a forecast agrees with a simulation of its model', () => {
    const games = 500
    const bowlers = [
      { strikeRate: 0.45, spareRate: 0.5 },
      { strikeRate: 0.3, spareRate: 0.7 },
    ]
    const start = createGame({ variant, players: ['Ann', { name: 'Bo', handicap: 15 }] })
    const [ends] = draw(createRng(variant), (r) =>
      Array.from({ length: games }, () => {
        let [state, isFresh] = [start, true]
        for (let up = turn(state); up; up = turn(state)) {
          const { strikeRate, spareRate } = bowlers[up.player]!
          isFresh ||= up.ball === 0
          const clears = r.float() < (isFresh ? strikeRate : spareRate)
          const failures = counts(state).slice(0, isFresh && variant === 'no-tap' ? -2 : -1)
          let pins = up.pinsLeft
          while (!clears && !failures.includes(pins)) {
            pins = 0
            for (let pin = 0; pin < up.pinsLeft; pin++) pins += Number(r.float() < (isFresh ? 0.8 : 0.6))
          }
          state = roll(state, pins)
          isFresh = clears
        }
        return [score(state), score(state, { player: 1 })] as const
      }),
    )
    const [ann, bo] = forecast(start, bowlers)
    // Four standard errors, for a chance and for a score.
    const share = (test: (end: readonly [number, number]) => boolean) => ends.filter(test).length / games
    expect(Math.abs(share(([a, b]) => a > b + 15) - ann!.win)).toBeLessThan(2 / Math.sqrt(games))
    expect(ann!.win + bo!.win + ann!.tie).toBeCloseTo(1, 10)
    for (const [player, { expected, distribution }] of [ann!, bo!].entries()) {
      const variance = distribution.reduce((sum, chance, score) => sum + chance * (score - expected) ** 2, 0)
      const mean = ends.reduce((sum, end) => sum + end[player]!, 0) / games
      expect(Math.abs(mean - expected)).toBeLessThan(4 * Math.sqrt(variance / games))
    }
  })
})

it('there are 5,726,805,883,325,784,576 games of ten-pin, and 77 is the commonest score', () => {
  // Games are counted ball by ball. Those whose last two frames are of the same kinds share their future.
  const future = (state: BowlingState): string => {
    const up = turn(state)
    if (!up) return 'over'
    const card = frames(state)
    const kinds = [card[up.frame - 2]?.kind === 'strike', card[up.frame - 1]?.kind]
    return `${up.frame} ${kinds} ${card[up.frame]!.marks}`
  }
  const byScore = Array<bigint>(301).fill(0n)
  const waiting = new Map([['', { state: createGame(), games: new Map([[0, 1n]]) }]])
  for (const [key, { state, games }] of waiting) {
    waiting.delete(key)
    if (isOver(state)) for (const [total, count] of games) byScore[total]! += count
    for (const pins of counts(state)) {
      const next = roll(state, pins)
      const group = waiting.get(future(next)) ?? { state: next, games: new Map<number, bigint>() }
      const gain = score(next) - score(state)
      for (const [total, count] of games) group.games.set(total + gain, (group.games.get(total + gain) ?? 0n) + count)
      waiting.set(future(next), group)
    }
  }
  expect(byScore.reduce((a, b) => a + b)).toBe(5_726_805_883_325_784_576n)
  expect(byScore.findIndex((count) => byScore.every((other) => other <= count))).toBe(77)
  expect([byScore[0], byScore[1], byScore[300]]).toEqual([1n, 20n, 1n])
})
