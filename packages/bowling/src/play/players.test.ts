import { viaJson } from '@parlor/testing'
import { describe, expect, it } from 'vitest'
import {
  addPlayer,
  correct,
  createGame,
  engine,
  isOver,
  maxScore,
  outcome,
  parseSheet,
  playerOf,
  restore,
  roll,
  standings,
  step,
  toText,
  turn,
  updatePlayer,
  view,
} from '..'
import { forecast, needed, series, stats } from '../analysis'
import { fault, times } from '../testing/play'

const NINES = '9- '.repeat(10)
const up = (state) => `${turn(state)?.player} in ${turn(state)?.frame}`
const types = (state, action) => step(state, action).events.map(({ type }) => type)
const withdraw = (state, player, withdrawn = true) => updatePlayer(state, { player, withdrawn })

describe('a late arrival', () => {
  const state = parseSheet('Ann: X 72\nBo: 9- 81')

  it('is last in the order, and up until they have caught up', () => {
    const late = addPlayer(state, { name: 'Cy', handicap: 30 })
    expect(late.players[2]).toEqual({ name: 'Cy', handicap: 30, frames: [], current: [] })
    expect([[], [10], [10, 10]].map((balls) => up(balls.reduce(roll, late)))).toEqual(['2 in 0', '2 in 1', '0 in 2'])
  })

  it('is announced, with the turn if that moves', () => {
    const action = { type: 'addPlayer', name: 'Cy' }
    expect(step(createGame(), action).events).toEqual([{ type: 'playerAdded', player: 1, name: 'Cy', handicap: 0 }])
    expect([types(parseSheet(NINES), action), playerOf(state, action)]).toEqual([['playerAdded', 'turn'], null])
  })

  it.each([
    [state, { name: ' ' }, 'invalid-action name'],
    [state, { name: 'Cy', lineup: [] }, 'invalid-action lineup'],
    [state, { name: 'Cy', handicap: 1001 }, 'illegal-move handicap'],
    [createGame({ players: times(64, 'Ann') }), { name: 'Cy' }, 'too-large'],
  ])('is refused (%#)', (game, player, expected) => expect(fault(() => addPlayer(game, player))).toBe(expected))
})

describe('a withdrawn player', () => {
  const before = parseSheet('Ann: X\nBo: X 7\nCy: X')
  const state = withdraw(before, 1)

  it('is passed over, and cannot roll', () => {
    expect(up(roll(withdraw(parseSheet('Ann:\nBo:\nCy:'), 1), 10))).toBe('2 in 0')
    expect(up(withdraw(state, 0))).toBe('2 in 1')
    expect(fault(() => roll(state, { player: 1, pins: 1 }))).toBe('illegal-move player')
  })

  it('leaves no trace once back, and stays out through other changes', () => {
    expect(JSON.stringify(withdraw(state, 1, false))).toBe(JSON.stringify(before))
    expect([withdraw(before, 1, false) === before, withdraw(state, 1) === state]).toEqual([true, true])
    const changed = correct(updatePlayer(state, { player: 1, name: 'Bob' }), { player: 1, frame: 0, balls: [1, 1] })
    expect([changed.players[1].withdrawn, restore(viaJson(changed))]).toEqual([true, changed])
  })

  it('can end the game and reopen it', () => {
    const game = parseSheet(`Ann: X 72\nBo: ${NINES}`)
    const { state: over, events } = step(game, { type: 'updatePlayer', player: 0, withdrawn: true })
    expect([isOver(over), events]).toMatchObject([
      true,
      [{ withdrawn: true }, { type: 'gameOver', outcome: { scores: [28, 90] } }],
    ])
    expect(step(over, { type: 'updatePlayer', player: 0, withdrawn: false }).events).toMatchObject([
      { withdrawn: false },
      { type: 'turn', frame: 2 },
    ])
  })

  it('keeps their score, and can reach no other', () => {
    expect(view(state).players[1]).toMatchObject({ score: 24, maxScore: 24, next: null, withdrawn: true })
    expect(toText(state)).toContain('Bo: 24 (withdrawn)')
    expect([24, 25].map((target) => needed(state, { player: 1, target }).status)).toEqual(['certain', 'out-of-reach'])
    expect(forecast(state, times(3, { strikeRate: 0.5, spareRate: 0.5 }))[1].expected).toBe(24)
    expect([maxScore(state), stats([state], { name: 'Bo' }).games]).toEqual([300, 0])
  })

  it('ranks after the finished cards once the game is over, whatever their handicap', () => {
    const players = [{ name: 'Ann', handicap: 100 }, 'Bo']
    const places = (game) => standings(game).map(({ name, rank, scratchRank }) => `${name} ${rank} ${scratchRank}`)
    const over = withdraw(parseSheet(`Ann: X X X X X\nBo: ${'8- '.repeat(10)}`, { players }), 0)
    expect(outcome(over)).toEqual({ winners: [1], scratchWinners: [1], scores: [120, 80], totals: [220, 80] })
    expect([places(over), series([over])[0].name]).toEqual([['Bo 1 1', 'Ann 2 2'], 'Bo'])

    const inPlay = withdraw(parseSheet('Ann:\nBo: 8-', { players }), 0)
    expect(places(inPlay)).toEqual(['Ann 1 2', 'Bo 2 1'])
    expect(forecast(inPlay, times(2, { strikeRate: 0, spareRate: 0 })).map(({ win }) => Math.round(win))).toEqual([
      0, 1,
    ])
    expect([needed(inPlay, { rival: 1 }).status, needed(inPlay, { player: 1, rival: 0 }).status]).toEqual([
      'out-of-reach',
      'certain',
    ])
    expect(series([inPlay])[1]).toMatchObject({ name: 'Ann', games: [null], total: 0 })
    expect(outcome(withdraw(inPlay, 1)).winners).toEqual([0])
    expect(outcome(withdraw(parseSheet(`Ann: ${NINES}\nBo: ${NINES}`, { players }), 0)).winners).toEqual([0])
  })

  it('is stored in one way', () => {
    expect(fault(() => restore({ ...createGame(), players: [{ ...createGame().players[0], withdrawn: false }] }))).toBe(
      'invalid-state players[0].withdrawn',
    )
    expect(fault(() => updatePlayer(createGame(), { withdrawn: 1 }))).toBe('invalid-action withdrawn')
  })
})

describe('a Baker team', () => {
  const players = [{ name: 'Owls', lineup: ['Bo', 'Ann', 'Di'] }]
  const baker = parseSheet('X X 6/ 9- X 63 8/ X X XX7', { players })

  it('takes the frames in turn', () => {
    const bowlers = ['', 'X 7', 'X X X', 'X '.repeat(11)].map((marks) => turn(parseSheet(marks, { players })).bowler)
    expect(bowlers).toEqual(['Bo', 'Ann', 'Bo', 'Bo'])
    expect(toText(createGame({ players }))).toContain('Owls: 0 (Bo to bowl)')
    expect([view(baker).players[0].lineup, engine.readOptions({ players }).players[0].lineup]).toEqual(
      times(2, players[0].lineup),
    )
    expect(restore(viaJson(baker))).toEqual(baker)
  })

  it('has one to ten bowlers', () => {
    const make = (count) => fault(() => createGame({ players: [{ name: 'Owls', lineup: times(count, 'Ann') }] }))
    expect([make(0), make(11)]).toEqual(['invalid-options players[0].lineup', 'too-large players[0].lineup'])
  })

  it('counts for racks, and never for games', () => {
    expect(stats([baker], { name: 'Bo' })).toMatchObject({
      games: 0,
      average: null,
      strikes: 3,
      strikeChances: 6,
      spares: 1,
      opens: 1,
    })
    expect(stats([baker], { name: 'Owls' })).toMatchObject({ games: 0, highGame: null, strikes: 7, opens: 2 })
  })
})

describe('stats by name', () => {
  const games = [`Ann: ${'X'.repeat(12)}\nBo: ${NINES}`, `Bo: X\nAnn: ${NINES}`, 'Cy: X'].map((text) =>
    parseSheet(text),
  )

  it('follows a bowler through any order and absence', () => {
    expect(stats(games, { name: 'Ann' })).toMatchObject({ games: 2, average: 195, highGame: 300, strikes: 12 })
    expect(stats(games, { name: 'Zoe' })).toMatchObject({ games: 0, average: null, strikeChances: 0 })
  })

  it('takes a name or an index', () =>
    expect(fault(() => stats(games, { name: 'Ann', player: 0 }))).toBe('invalid-options player'))
})

describe('needed against a rival', () => {
  const players = [
    { name: 'Ann', handicap: 25 },
    { name: 'Bo', handicap: 10 },
  ]
  const state = parseSheet(`Ann: ${'9- '.repeat(9)}\nBo: ${'9- '.repeat(9)}`, { players })

  it('aims one above their best total', () => {
    expect(needed(state, { rival: 1 })).toEqual(needed(state, { target: 97 }))
    expect([needed(state, { player: 1, rival: 0 }).status, needed(withdraw(state, 1), { rival: 1 }).status]).toEqual([
      'out-of-reach',
      'certain',
    ])
  })

  it.each([
    [{ rival: 0 }, 'rival'],
    [{ rival: 2 }, 'rival'],
    [{ rival: 1, target: 90 }, 'target'],
  ])('refuses %j', (goal, path) => expect(fault(() => needed(state, goal))).toBe(`invalid-options ${path}`))
})

it('refuses a series of too many games times bowlers before it is made', () => {
  const walkIns = Array.from({ length: 5000 }, (_, game) => createGame({ players: [`Walk-in ${game}`] }))
  expect(fault(() => series(walkIns))).toBe('too-large states')
})
