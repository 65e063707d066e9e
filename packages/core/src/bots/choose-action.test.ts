import { playout, refusal } from '@parlor/testing'
import { describe, expect, it, vi } from 'vitest'
import { createRng, draw, withClocks } from '../index'
import { bids } from '../testing/bids'
import { race } from '../testing/timed'
import { chooseAction } from './index'
import { mostTried } from './tree'

const SEEDS = [1, 2, 3, 4, 5, 6]

/** An engine from a game's essentials. Its actions are `{ type: 'move', move, player }`, and a state with `won` is over. */
function gameOf({ moves, play, toMove = () => [0], players = 2, ...rest }) {
  const movers = (state) => (state.won ? [] : toMove(state))
  return {
    game: 'test',
    createGame: () => ({}),
    step: (state, { move, player }) => ({ ok: true, state: play(state, move, player), events: [] }),
    legalActions: (state) =>
      movers(state).flatMap((player) => moves(state, player).map((move) => ({ type: 'move', move, player }))),
    players: () => Array(players).fill('?'),
    toMove: movers,
    playerOf: (_, { player }) => player,
    rewards: ({ won }) => won ?? null,
    view: ({ rng, ...open }) => open,
    resample: (state, _, seed) => (state.rng ? { ...state, rng: createRng(seed) } : state),
    ...rest,
  }
}
const choices = (engine, state, settings = {}) => [
  ...new Set(SEEDS.map((seed) => chooseAction(engine, state, { seed, playouts: 400, ...settings }).move)),
]
const winner = (player, count = 2) => Array.from({ length: count }, (_, other) => Number(other === player))

const nimOf = (players) =>
  gameOf({
    players,
    toMove: ({ turn }) => [turn],
    moves: ({ sticks }) => [1, 2, 3].filter((count) => count <= sticks),
    play: ({ sticks, turn }, count) => ({
      sticks: sticks - count,
      turn: (turn + 1) % players,
      ...(sticks === count && { won: winner(turn, players) }),
    }),
  })

describe('finds the right move', () => {
  it.each([9, 10, 11])('in Nim with %d sticks, for either player', (sticks) => {
    for (const turn of [0, 1]) expect(choices(nimOf(2), { sticks, turn }, { playouts: 1000 })).toEqual([sticks % 4])
  })

  it('among three players, each of whom plays for themselves', () => {
    // After `share`, player 1 gains most by giving player 0 something too. A search that took all others for one foe would `keep`.
    const ends = { keep: [0.3, 0, 0.7], kind: [0.5, 0.5, 0], cruel: [0, 0.2, 0.8] }
    const engine = gameOf({
      players: 3,
      toMove: ({ shared }) => [shared ? 1 : 0],
      moves: ({ shared }) => (shared ? ['cruel', 'kind'] : ['keep', 'share']),
      play: (_, move) => (move === 'share' ? { shared: true } : { won: ends[move] }),
    })
    expect(choices(engine, {})).toEqual(['share'])
  })

  it('where it takes extra turns', () => {
    const state = race.createGame({ length: 6 })
    for (const seed of SEEDS) expect(chooseAction(race, state, { seed }).again).toBe(true)
  })

  it('where the next choice depends on a die', () => {
    // Rolling and then naming the die always wins, but only a search that looks at the die can know that.
    const engine = gameOf({
      players: 1,
      moves: ({ die }) => (die ? [1, 2, 3] : ['settle', 'roll']),
      play(state, move) {
        if (move !== 'roll') return { won: [move === 'settle' ? 0.6 : Number(move === state.die)] }
        const [die, rng] = draw(state.rng, (r) => r.int(1, 3))
        return { die, rng }
      },
    })
    expect(choices(engine, { rng: createRng(1) })).toEqual(['roll'])
  })

  it('where the other moves at once, and cannot see its pick', () => {
    // Hiding wins two times in three. An opponent who saw the pick would always find it, and make `settle` look better.
    const engine = gameOf({
      toMove: ({ picks }) => [0, 1].filter((player) => picks[player] === null),
      moves: (_, player) => (player === 0 ? ['settle', 'a', 'b', 'c'] : ['a', 'b', 'c']),
      play(state, move, player) {
        const picks = state.picks.with(player, move)
        return picks.includes(null)
          ? { picks }
          : { picks, won: picks[0] === 'settle' ? [0.3, 0.7] : winner(Number(picks[0] === picks[1])) }
      },
      view: () => ({}),
      viewFor: ({ picks }, player) => ({ mine: picks[player] }),
    })
    expect(choices(engine, { picks: [null, null] })).not.toContain('settle')
    expect(chooseAction(engine, { picks: [null, null] }, { seed: 1, player: 1 }).player).toBe(1)
  })

  it('where a move of the host’s comes between', () => {
    const engine = gameOf({
      moves: ({ bet }) => (bet ? ['heads', 'tails', 'edge'] : ['settle', 'bet']),
      play: (_, move) =>
        move === 'bet' ? { bet: true } : { won: move === 'settle' ? [0.5, 0.5] : winner(move === 'edge' ? 0 : 1) },
      playerOf: ({ bet }) => (bet ? null : 0),
    })
    expect(choices(engine, {})).toEqual(['settle'])
  })

  it('with no playerOf or players, where one moves at a time', () => {
    expect(choices({ ...nimOf(2), playerOf: undefined, players: undefined }, { sticks: 10, turn: 1 })).toEqual([2])
  })
})

describe('cannot cheat', () => {
  it('does not bet on a six that the real die is about to show', () => {
    const roll = (rng) => draw(rng, (r) => r.int(1, 6))[0]
    const engine = gameOf({
      players: 1,
      moves: () => ['six', 'low'],
      play: ({ rng }, on) => ({ won: [Number((roll(rng) === 6) === (on === 'six'))] }),
    })
    const rng = Array.from({ length: 50 }, (_, seed) => createRng(seed)).find((one) => roll(one) === 6)
    expect(choices(engine, { rng })).toEqual(['low'])
    expect(choices({ ...engine, resample: (state) => state }, { rng })).toEqual(['six'])
  })
})

describe('its work', () => {
  function workOf(width, settings, view = () => 0) {
    const counts = { steps: 0, listed: 0, playouts: 0 }
    const moves = [...Array(width).keys()]
    const engine = gameOf({
      moves: () => {
        counts.listed += width
        return moves
      },
      play: () => ({ step: counts.steps++ }),
      resample: (state) => ({ ...state, playout: counts.playouts++ }),
      view,
    })
    chooseAction(engine, {}, { seed: 1, ...settings })
    return counts
  }

  it('is 1,000 playouts by default', () => {
    const resample = vi.fn((state) => state)
    chooseAction({ ...nimOf(2), resample }, { sticks: 3, turn: 0 }, { seed: 1 })
    expect(resample).toHaveBeenCalledTimes(1000)
  })

  it('is 1,000 moves a playout in a game that never ends', () => {
    expect(workOf(2, { playouts: 10 })).toMatchObject({ playouts: 10, steps: 10_000 })
  })

  it('is 10,000 legal actions a playout where there are thousands, even within one playout', () => {
    const { listed, playouts } = workOf(5000, { playouts: 20 })
    expect(playouts).toBe(1)
    expect(listed).toBeLessThanOrEqual(20 * 10_000 + 2 * 5000)
  })

  it('counts the size of a view', () => {
    expect(workOf(2, { playouts: 10 }, () => 'x'.repeat(1_000_000)).playouts).toBeLessThan(3)
  })

  it('is none where there is no choice', () => {
    expect(workOf(1, {}).steps).toBe(0)
  })

  it('counts a playout that never ends as a draw', () => {
    const endOr = (reward) =>
      gameOf({
        moves: ({ on }) => (on ? ['on'] : ['end', 'on']),
        play: (_, move) => (move === 'on' ? { on: true } : { won: [reward, 1 - reward] }),
      })
    expect([0.4, 0.6].map((reward) => choices(endOr(reward), {}, { playouts: 20 }))).toEqual([['on'], ['end']])
  })
})

it('tries actions in an order that the seed decides, and breaks a tie by the reward', () => {
  expect(choices(nimOf(2), { sticks: 20, turn: 0 }, { playouts: 1 }).sort()).toEqual([1, 2, 3])
  const tried = [
    { tries: 1, reward: 1 },
    { tries: 2, reward: 0 },
    { tries: 2, reward: 1 },
    { tries: 2, reward: 0.5 },
  ]
  expect(mostTried({ choices: tried })).toBe(tried[2])
})

it('plays a game with clocks', () => {
  const timed = withClocks(race)
  const state = timed.createGame({ game: { length: 4 }, moveMs: 10 })
  expect(chooseAction(timed, state, { seed: 1 })).toEqual({ type: 'play', action: { type: 'go', again: true }, at: 0 })
})

describe('refuses', () => {
  const start = bids.createGame({ seed: 1 })
  const why = (engine, state, settings) => refusal(() => chooseAction(engine, state, { seed: 1, ...settings }))

  it('an engine that lacks a member, and says what to add', () => {
    expect(why({ ...bids, resample: undefined }, start)).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining('Add resample(state, player, seed)'),
    })
    expect(why({ ...bids, playerOf: undefined }, start).params).toEqual({ members: ['playerOf'] })
  })

  it('a player with no legal action', () => {
    const end = playout(bids, start, 1).at(-1).result.state
    const waiting = [{ ...nimOf(2), playerOf: undefined }, { sticks: 5, turn: 0 }, { player: 1 }]
    for (const args of [[bids, start, { player: 2 }], [bids, end], waiting]) {
      expect(why(...args)).toMatchObject({ code: 'invalid-options', reason: 'no-legal-action', path: 'player' })
    }
  })

  it.each([
    [{ seed: undefined }, 'invalid-options', 'seed'],
    [{ playouts: 0 }, 'invalid-options', 'playouts'],
    [{ playouts: 1_000_001 }, 'too-large', 'playouts'],
    [{ player: -1 }, 'invalid-options', 'player'],
    [{ depth: 3 }, 'invalid-options', 'depth'],
  ])('the settings %j', (settings, code, path) => {
    expect(why(bids, start, settings)).toMatchObject({ code, path })
  })

  it('what is no state, and a resample that changes the player’s moves', () => {
    expect(why(bids, {}).code).toBe('invalid-state')
    expect(why({ ...bids, resample: (state) => ({ ...state, hands: [[], [1]] }) }, start).code).toBe('illegal-move')
  })
})
