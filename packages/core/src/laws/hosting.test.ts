import { describe, expect, it } from 'vitest'
import { bids, bidsOptions } from '../testing/bids'
import { laws } from './index'
import { lawsOfHosting } from './of-hosting'
import { lawsOfSecrecy } from './of-secrecy'

/** The complaints of the laws of hosting and secrecy about a changed engine. */
function complaints(changes) {
  const subject = { engine: { ...bids, ...changes }, options: bidsOptions, parameters: { seed: 1, endOnFailure: true } }
  const names = [...lawsOfHosting(subject), ...lawsOfSecrecy(subject)].map(({ name }) => name)
  return laws(subject)
    .filter(({ name }) => names.includes(name))
    .flatMap(({ run }) => {
      try {
        run()
        return []
      } catch (error) {
        return [error.cause.message]
      }
    })
}

const atEnd = (rewards) => ({ rewards: (state) => bids.rewards(state) && rewards(bids.rewards(state)) })
const resampled = (change) => ({
  resample: (state, ...rest) => ({ ...bids.resample(state, ...rest), ...change(state) }),
})

describe('a game of hidden hands and simultaneous moves', () => {
  for (const { name, run } of laws({ engine: bids, options: bidsOptions, parameters: { seed: 1 } })) it(name, run)
})

it.each(['players', 'toMove', 'rewards', 'playerOf', 'viewFor', 'eventFor', 'resample'])('asks for no %s', (member) => {
  expect(complaints({ [member]: undefined })).toEqual([])
})

it.each([
  ['has no players', { players: () => [] }, /one or more names/],
  ['numbers its players', { players: (state) => [...bids.players(state).slice(1), 1] }, /one or more names/],
  ['gives players that are not JSON', { players: (state) => Array(state.hands.length) }, /players to be plain JSON/],
  ['has a mover after the end', { toMove: (state) => (bids.isOver(state) ? [0] : bids.toMove(state)) }, /no one after/],
  ['has no mover', { toMove: () => [] }, /someone to move/],
  ['lists movers backwards', { toMove: (state) => bids.toMove(state).toReversed() }, /in order/],
  ['lists a mover twice', { toMove: (state) => bids.toMove(state).flatMap((one) => [one, one]) }, /each once/],
  [
    'lists a mover who is no player',
    { toMove: (state) => (bids.isOver(state) ? [] : [state.hands.length]) },
    /in order/,
  ],
  ['lists half a mover', { toMove: (state) => (bids.isOver(state) ? [] : [0.5]) }, /in order/],
  ['leaves out a mover', { toMove: (state) => bids.toMove(state).slice(0, 1) }, /player 1, whose .* is legal/],
  ['gives an action to no player', { toMove: undefined, playerOf: () => -1 }, /player -1, whose/],
  ['has rewards during play', { rewards: (state) => bids.rewards(state) ?? [1, 0] }, /null before/],
  ['has no rewards', { rewards: () => null }, /rewards at the end/],
  ['has too few rewards', atEnd(() => [1]), /for each player/],
  ['has an empty list of rewards', { ...atEnd(() => []), players: undefined }, /for each player/],
  ['has a reward of NaN', atEnd((won) => won.map(() => Number.NaN)), /rewards to be plain JSON/],
  ['has a reward below 0', atEnd((won) => won.with(0, -0.5)), /from 0 to 1/],
  ['has a reward over 1', atEnd((won) => won.with(0, 1.5)), /from 0 to 1/],
  ['gives each winner 1', atEnd((won) => won.map(() => 1)), /add up to 1/],
  ['gives no one anything', atEnd((won) => won.map(() => 0)), /add up to 1/],
  ['calls itself timed', { timed: true }, /take at/],
  ['shows the generator', { view: (state) => ({ dice: [state.rng] }), resample: undefined }, /no view to hold/],
  ['shows a player the generator', { viewFor: (state) => state.rng, resample: undefined }, /no view to hold/],
  ['gives a view that is not JSON', { viewFor: () => undefined, resample: undefined }, /view to be plain JSON/],
  ['shows a player every hand', { viewFor: ({ hands }) => ({ hands }) }, /view of player 0 to be the same/],
  ['shows a player a sealed bid', { viewFor: (state) => ({ bids: state.bids }) }, /view of player \d to be the same/],
  ['shows a spectator a hand', { view: ({ hands }) => ({ hand: hands[1] }) }, /spectator's view to be the same/],
  [
    'deals the player a new hand',
    { viewFor: undefined, resample: (state, _, seed) => bids.resample(state, -1, seed) },
    /legal actions/,
  ],
  [
    'does that, with no playerOf',
    { playerOf: undefined, viewFor: undefined, resample: (state, _, seed) => bids.resample(state, -1, seed) },
    /legal actions/,
  ],
  [
    'lets a secret decide who moves',
    { toMove: (state) => (bids.isOver(state) ? [] : [state.rng[0] % 2]) },
    /who is to move to be/,
  ],
  ['keeps the generator in resample', resampled(({ rng }) => ({ rng })), /replace the generator/],
  [
    'keeps a sealed bid in resample',
    resampled(({ hands, bids }) => ({ hands, bids })),
    /afresh a move that player \d did not see/,
  ],
  ['resamples into a broken state', resampled(() => ({ version: 2 })), /game and version/],
  ['resamples at random', { resample: (state, player) => bids.resample(state, player, Math.random()) }, /same seed/],
  ['gives undefined for an event', { eventFor: () => undefined }, /eventFor returns to be plain JSON/],
  ['gives an event no type', { eventFor: () => ({}) }, /an event or null/],
  [
    'keeps the end from a spectator',
    { eventFor: (event, player) => (player === null ? null : event) },
    /hear gameOver/,
  ],
])('catches an engine that %s', (_, changes, complaint) => {
  expect(complaints(changes).join('\n')).toMatch(complaint)
})

it('catches an event that holds the generator', () => {
  const step = (state, action) => {
    const result = bids.step(state, action)
    return { ...result, events: [{ type: 'shuffled', next: result.state.rng }, ...result.events] }
  }
  expect(complaints({ step })).toEqual([expect.stringMatching(/no event to hold/)])
})

it.each([
  [[], 'pits', [1, 0, 3, 0]],
  [[], 'clocks', [300_000, 299_000, 298_000, 297_000]],
  [[], 'bits', [2 ** 31, 0, 7, 2 ** 20]],
  [[expect.stringMatching(/no view to hold/)], 'dice', [2 ** 31, 2 ** 16, 2 ** 20, 2 ** 30]],
  [[expect.stringMatching(/no view to hold/)], 'myRng', [1, 2, 3, 4]],
])('knows a generator by its key or its look: %j for %s', (expected, key, words) => {
  const createGame = (options) => ({ ...bids.createGame(options), [key]: words })
  expect(complaints({ createGame, view: (state) => ({ shown: state[key] }), resample: undefined })).toEqual(expected)
})
