import { refusal } from '@parlor/testing'
import { describe, expect, it, vi } from 'vitest'
import { asPlayer } from '../index'
import { bids } from '../testing/bids'

const start = bids.createGame({ seed: 1, cards: 1 })
const [annBids, boBids] = bids.legalActions(start)
const { state: middle, events } = bids.step(start, annBids)
const end = bids.step(middle, boBids).state
const [ann, bo, spectator] = [0, 1, null].map((player) => asPlayer(bids, player))
const notYours = {
  ok: false,
  error: { code: 'illegal-move', message: 'That is not your move.', reason: 'not-your-move', params: {} },
}

describe('step', () => {
  it('plays a player’s own action, and passes on its refusal', () => {
    expect(ann.step(start, annBids)).toEqual(bids.step(start, annBids))
    expect(ann.step(middle, annBids)).toEqual(bids.step(middle, annBids))
  })

  it('refuses another’s action without trying it, so that nothing is told of their hand', () => {
    const step = vi.fn(bids.step)
    const seat = asPlayer({ ...bids, step }, 1)
    for (const card of [1, 2, 3, 4, 5, 6, 7, 8, 9]) expect(seat.step(start, { ...annBids, card })).toEqual(notYours)
    expect(step).not.toHaveBeenCalled()
  })

  it('refuses the host’s actions, legal or not, and all of a spectator’s', () => {
    const hosted = { ...bids, playerOf: () => null }
    for (const player of [0, null]) {
      expect([start, middle].map((state) => asPlayer(hosted, player).step(state, annBids))).toEqual([
        notYours,
        notYours,
      ])
    }
    expect(spectator.step(start, annBids)).toEqual(notYours)
  })

  it('gives the engine’s own refusal for a malformed action, one after the end, and a wrong state', () => {
    for (const seat of [ann, bo, spectator]) {
      for (const [state, action] of [
        [start, 'bid'],
        [start, { ...annBids, card: 0 }],
        [end, annBids],
        [{}, annBids],
      ]) {
        expect(seat.step(state, action)).toEqual(bids.step(state, action))
      }
    }
  })

  it('refuses another’s action that the engine allows after the end', () => {
    const lenient = { ...bids, step: (state) => ({ ok: true, state, events: [] }) }
    expect(asPlayer(lenient, 1).step(end, annBids)).toEqual(notYours)
  })

  it('lets a bug in the rules be thrown', () => {
    expect(() => asPlayer({ ...bids, step: () => null.ok }, 0).step(start, annBids)).toThrow(TypeError)
  })
})

describe('the time', () => {
  const echo = (state, action) => ({ ok: true, state, events: [action] })
  const timed = { ...bids, timed: true, step: echo, playerOf: (_, { player, at }) => (at >= 0 ? player : null) }

  it('is the host’s, whatever the action says', () => {
    for (const at of [0, 'soon', undefined]) {
      expect(asPlayer(timed, 0).step(start, { ...annBids, at }, 700).events).toEqual([{ ...annBids, at: 700 }])
    }
  })

  it('is required of the host, once the action is known to be the player’s', () => {
    const error = { code: 'invalid-action', path: 'at', reason: 'missing' }
    expect(asPlayer(timed, 0).step(start, { ...annBids, at: 5 })).toMatchObject({ ok: false, error })
    expect(asPlayer(timed, 1).step(start, annBids)).toEqual(notYours)
  })

  it('is not added to what is no action', () => {
    const unreadable = Object.defineProperty({}, 'type', { enumerable: true, get: () => null.type })
    for (const action of [null, [annBids], unreadable]) {
      expect(asPlayer(timed, 0).step(start, action, 1).error.code).toBe('invalid-action')
    }
    expect(asPlayer(timed, 0).step(start, null, 1).error).toEqual(bids.step(start, null).error)
  })

  it('is ignored by an engine that is not timed', () => {
    expect(ann.step(start, annBids, 700)).toEqual(bids.step(start, annBids))
  })
})

it('shows each person only their own view, actions and events', () => {
  expect([ann, bo, spectator].map((seat) => seat.view(middle).bid)).toEqual([annBids.card, null, undefined])
  expect([ann, bo, spectator].map((seat) => seat.legalActions(start))).toEqual([[annBids], [boBids], []])
  expect([ann, bo, spectator].map((seat) => seat.events(events))).toEqual([[annBids], [], []])
  expect(asPlayer({ ...bids, playerOf: () => null }, null).legalActions(start)).toEqual([])
})

it('shows everyone the same where the engine keeps no secrets', () => {
  const open = asPlayer({ ...bids, viewFor: undefined, eventFor: undefined }, 1)
  expect([open.view(middle), open.events(events)]).toEqual([bids.view(middle), events])
})

it('refuses an engine without playerOf, and what is no seat', () => {
  expect(refusal(() => asPlayer({ ...bids, playerOf: undefined }, 0))).toEqual({
    code: 'invalid-options',
    message: expect.stringContaining('Add playerOf(state, action)'),
    path: 'engine',
    reason: 'engine-lacks-members',
    params: { members: ['playerOf'] },
  })
  expect(refusal(() => asPlayer(undefined, 0)).reason).toBe('not-an-engine')
  for (const seat of [undefined, -1, '0', 0.5]) expect(refusal(() => asPlayer(bids, seat)).path).toBe('player')
})
