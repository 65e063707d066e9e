/** The actions of a timed game. */
import type { Tagged } from '../contract/engine'
import { withCode } from '../contract/errors'
import type { Move } from '../kit/moves'
import { readInteger } from '../kit/readers'
import { illegal } from '../kit/refusals'
import { endTurns, runUntil, turnsEnded } from './clocks'
import { readTime } from './create'
import { type Inner, outcomeOf } from './rules'
import type { TimedState } from './types'

interface Input {
  readonly at: number
  readonly action?: unknown
  readonly player?: number
}

/** The moves that put clocks around an engine's. */
export function movesOf<State>(engine: Inner<State>): Move<TimedState<State>, Input, Tagged>[] {
  type Timed = TimedState<State>
  type Rule = Move<Timed, Input, Tagged>['play']

  /** Runs the clocks up to the action, and then applies `rule` unless one has run out. Tells of the end either way. */
  function inTime(rule: Rule): Rule {
    return (state, input, events) => {
      const later = runUntil(state, engine.toMove(state.inner), input.at)
      const next = outcomeOf(engine, later) ? later : rule(later, input, events)
      const outcome = outcomeOf(engine, next)
      if (outcome) events?.push({ type: 'gameOver', outcome } as Tagged)
      return next
    }
  }

  const play: Rule = (state, { action, at }, events) => {
    const result = engine.step(state.inner, action as Tagged)
    // A store keeps what is accepted, so even a move that comes too late must be well formed.
    if (!result.ok && result.error.code !== 'illegal-move') throw withCode(result.error.code, result.error)
    return inTime((later) => {
      if (later.paused) illegal('The game is paused.', '', { reason: 'paused', params: {} })
      if (!result.ok) throw withCode(result.error.code, result.error)
      if (engine.players(result.state).length !== engine.players(state.inner).length) {
        illegal('No one can join or leave a timed game.', '', { reason: 'players-are-fixed', params: {} })
      }
      for (const event of result.events) if (event.type !== 'gameOver') events?.push(event)
      return result.state === state.inner ? later : afterMove(later, result.state, engine.playerOf(state.inner, action))
    })(state, { at }, events)
  }

  function afterMove(state: Timed, inner: State, actor: number | null): Timed {
    const movers = engine.toMove(inner)
    const ended = movers.length > 0 ? turnsEnded(engine.toMove(state.inner), movers, actor) : []
    const isDeclined = actor !== null && !state.drawOffers.includes(actor)
    return { ...endTurns(state, ended), inner, started: true, drawOffers: isDeclined ? [] : state.drawOffers }
  }

  const isPlayer = (state: Timed, player: number): boolean => player in engine.players(state.inner)

  const offerDraw: Rule = (state, { player }) => {
    if (!isPlayer(state, player!))
      illegal('There is no such player.', 'player', { reason: 'no-such-player', params: { got: player! } })
    if (state.drawOffers.includes(player!)) return state
    return { ...state, drawOffers: [...state.drawOffers, player!].sort((a, b) => a - b) }
  }

  const hosts = { keys: ['at'], read: ({ at }: { readonly at?: unknown }): Input => ({ at: readTime(at, 'at') }) }
  return [
    {
      type: 'play',
      keys: ['action', 'at'],
      read: (fields) => ({ ...hosts.read(fields), action: fields.action }),
      play,
      playerOf: ({ inner }, { action }) => engine.playerOf(inner, action),
    },
    {
      type: 'offerDraw',
      keys: ['player', 'at'],
      read: (fields) => ({ ...hosts.read(fields), player: readInteger(fields.player, 'player') }),
      play: inTime(offerDraw),
      playerOf: (state, { player }) => (isPlayer(state, player!) ? player! : null),
    },
    { type: 'tick', ...hosts, play: inTime((state) => state) },
    { type: 'pause', ...hosts, play: inTime((state) => (state.paused ? state : { ...state, paused: true })) },
    {
      type: 'resume',
      ...hosts,
      // Its time may be of a new clock, so it is compared with no deadline.
      play: (state, { at }) => (state.paused || state.now !== at ? { ...state, paused: false, now: at } : state),
    },
  ]
}
