import { describe, expect, it } from 'vitest'
import { createGame, difficulties, isOver, nextDeadline, results, tick, view, whack } from '../index'
import { occupied, run, SMALL, started } from '../testing/games'

const eventsOf = (type, changes, seed = 1) =>
  run(createGame({ difficulty: { ...SMALL, ...changes }, seed }), [{ type: 'tick', at: 1e9 }]).events.filter(
    (event) => event.type === type,
  )
const distinct = (values) => [...new Set(values)].sort((a, b) => a - b)
const manyShortRounds = { rounds: 100, roundMs: { start: 10, end: 10 } }

it('is the classic game when every field is off', () => {
  const off = { breakMs: 0, staggerMs: 0, upMs: undefined, kinds: [], missPenalty: 0, endWhenCleared: false }
  expect(started(off)).toStrictEqual(started())
})

it('gives a seed the game that it has always had', () => {
  const story = (difficulty) =>
    run(createGame({ difficulty, seed: 'golden' }), [{ type: 'tick', at: 9000 }])
      .events.filter(({ type }) => type === 'moleUp' || type === 'moleHopped')
      .map(({ at, kind, id, hole }) => `${at} ${kind} ${id} in ${hole}`)
      .join(', ')
  expect(story('hard')).toBe(
    '0 mole 0 in 4, 0 mole 1 in 7, 0 mole 2 in 2, 0 mole 3 in 5, 0 mole 4 in 6, 2600 mole 5 in 8, 2600 mole 6 in 3, 2600 mole 7 in 6, 2600 mole 8 in 2, 2600 mole 9 in 1, 5100 mole 10 in 1, 5100 mole 11 in 3, 5100 mole 12 in 8, 7500 mole 13 in 4, 7500 mole 14 in 7, 7500 mole 15 in 0, 7500 mole 16 in 3',
  )
  expect(story('arcade')).toBe(
    '420 mole 0 in 7, 704 mole 1 in 3, 1358 mole 0 in 0, 2259 mole 2 in 5, 2367 golden 3 in 4, 2823 golden 4 in 6, 3617 mole 2 in 7, 3724 golden 3 in 3, 4010 mole 5 in 2, 4026 golden 4 in 3, 4767 mole 6 in 8, 5231 mole 5 in 4, 7933 mole 7 in 7, 8577 armoured 8 in 1, 8926 golden 9 in 2',
  )
})

describe('staggered moles', () => {
  it('rise at any time up to staggerMs, and stay to the end of the round', () => {
    const moles = eventsOf('moleUp', { ...manyShortRounds, staggerMs: 3 })
    expect([distinct(moles.map(({ at }) => at % 10)), distinct(moles.map(({ until }) => until % 10))]).toEqual([
      [0, 1, 2, 3],
      [0],
    ])
  })

  it('rise early enough to be up for their whole time', () => {
    const moles = eventsOf('moleUp', { ...manyShortRounds, staggerMs: 500, upMs: { min: 7, max: 8 } })
    expect(distinct(moles.map(({ from, until }) => until - from))).toEqual([7, 8])
    expect(distinct(moles.map(({ at }) => at % 10))).toEqual([0, 1, 2, 3])
    expect(distinct(eventsOf('moleUp', { ...manyShortRounds, staggerMs: 500 }).map(({ at }) => at % 10)).at(-1)).toBe(9)
  })

  it('never outstay the round', () => {
    expect(eventsOf('moleUp', { upMs: { min: 5000, max: 5000 } }).map(({ until }) => until)).toEqual([1000, 2000])
  })
})

describe('a hopping mole', () => {
  const hopMs = { min: 250, max: 250 }

  it('keeps its identity, and can be whacked only where it is now', () => {
    const game = started({ holes: 2, hopMs })
    const [home] = occupied(game)
    const later = tick(game, 250)
    expect(later.holes[1 - home]).toBe(game.holes[home])
    expect([home, 1 - home].map((hole) => view(whack(later, { hole, at: 250 })).score)).toEqual([0, 1])
  })

  it('hops after each sit, but not as it leaves', () => {
    expect(eventsOf('moleHopped', { rounds: 1, hopMs }).map(({ at }) => at)).toEqual([250, 500, 750])
  })

  it('stays put when no hole is free, and takes one that is left at that very moment', () => {
    const full = { holes: 2, molesPerRound: { min: 2, max: 2 }, hopMs }
    expect(eventsOf('moleHopped', full)).toEqual([])
    const tight = { ...full, ...manyShortRounds, hopMs: { min: 2, max: 2 }, upMs: { min: 2, max: 3 } }
    expect(distinct(eventsOf('moleHopped', tight).map(({ id }) => id % 2))).toEqual([0, 1])
  })

  it('sets no deadline once it is whacked', () => {
    const game = started({ hopMs })
    expect([game, whack(game, { hole: occupied(game)[0], at: 1 })].map(nextDeadline)).toEqual([250, 1000])
  })
})

describe('kinds', () => {
  it('rise in proportion to their weights', () => {
    const kinds = [{ name: 'rare' }, { name: 'common', weight: 3 }]
    const rare = eventsOf('moleUp', { rounds: 1000, kinds }).filter(({ kind }) => kind === 'rare')
    expect(Math.abs(rare.length - 250)).toBeLessThan(50)
  })

  it('with armour score on the last whack, and time the reaction to the first', () => {
    const game = started({ holes: 1, kinds: [{ name: 'armoured', hits: 2, points: 5 }] })
    const dented = whack(game, { hole: 0, at: 200 })
    expect(view(dented)).toMatchObject({ score: 0, outOf: 5, streak: 0, holes: [{ hitsLeft: 1 }] })
    expect(results(whack(dented, { hole: 0, at: 300 }))).toMatchObject({
      score: 5,
      hits: 1,
      accuracy: 1,
      reactionMs: { best: 200, median: 200 },
    })
  })

  it('to be avoided cost their points, and add nothing to outOf', () => {
    const game = whack(started({ holes: 1, kinds: [{ name: 'bomb', points: 5, avoid: true }] }), { hole: 0, at: 1 })
    expect(results(tick(game, 2000))).toMatchObject({
      score: -5,
      outOf: 0,
      blunders: 1,
      avoided: 1,
      escapes: 0,
      accuracy: 0,
      reactionMs: null,
    })
  })
})

it('multiplies a mole by the streak at its rise, up to the most allowed', () => {
  let game = started({ holes: 1, rounds: 9, streak: { every: 2, max: 3 } })
  for (const round of [0, 1, 2, 3, 4, 5, 6, 8]) game = whack(game, { hole: 0, at: round * 1000 })
  expect(results(game).rounds.map(({ score }) => score)).toEqual([1, 1, 2, 2, 3, 3, 3, 0, 1])
  expect(results(game).rounds.map(({ outOf }) => outOf)).toEqual([1, 1, 2, 2, 3, 3, 3, 3, 3])
})

it('charges a miss in a break to the round before it', () => {
  const game = whack(started({ missPenalty: 2, breakMs: 100 }), { hole: 0, at: 1050 })
  expect(results(tick(game, 1100)).rounds.map(({ score }) => score)).toEqual([-2, 0])
})

describe('ending a round when it is cleared', () => {
  const endWhenCleared = true

  it('starts the next one at the last whack', () => {
    const game = whack(started({ holes: 1, endWhenCleared }), { hole: 0, at: 300 })
    expect(view(game)).toMatchObject({ round: 1, timeLeft: 1000, molesLeft: 1 })
    expect(view(whack(game, { hole: 0, at: 400 }))).toMatchObject({ status: 'over', time: 400, timeLeft: 0 })
  })

  it('ends it at the last escape too', () => {
    expect(eventsOf('roundEnded', { endWhenCleared, upMs: { min: 300, max: 300 } }).map(({ at }) => at)).toEqual([
      300, 600,
    ])
  })

  it('gives its full time to a round with nothing to knock out', () => {
    expect(
      eventsOf('roundEnded', { endWhenCleared, kinds: [{ name: 'bomb', avoid: true }] }).map(({ at }) => at),
    ).toEqual([1000, 2000])
  })
})

describe('the arcade preset', () => {
  function scoreOf(seed, targets, wait) {
    let game = createGame({ difficulty: 'arcade', seed })
    for (let at = 0; !isOver(game); at += wait) {
      game = tick(game, at)
      for (const hole of targets(game)) if (!isOver(game)) game = whack(game, { hole, at })
    }
    return view(game).score
  }

  it('uses every field', () => {
    expect(Object.values(difficulties.arcade).filter(Boolean)).toHaveLength(12)
  })

  it('pays a slow, honest player more than one who hits every hole', () => {
    for (let seed = 0; seed < 5; seed++) {
      const honest = scoreOf(
        seed,
        (game) =>
          occupied(game)
            .filter((hole) => !game.holes[hole].avoid)
            .slice(0, 1),
        900,
      )
      for (const wait of [300, 1000]) expect(scoreOf(seed, (game) => game.holes.keys(), wait)).toBeLessThan(honest)
    }
  })
})
