import fc from 'fast-check'
import type { TimedAction } from '../clocks/types'
import type { HostedEngine } from '../contract/engine'
import { shareWin } from '../host/seats'
import * as kit from '../kit'

/** Players take steps in turn, or several in a row if they say `again`. Whoever takes the last one wins. */
export interface Race {
  readonly game: 'race'
  readonly version: 1
  readonly players: number
  readonly turn: number
  readonly left: number
}

type Go = { readonly type: 'go'; readonly again: boolean; readonly player?: number | undefined }
type Outcome = { readonly winner: number }
type Event = { readonly type: 'went' } | { readonly type: 'gameOver'; readonly outcome: Outcome }

const rules: kit.Rules<Race> = { game: 'race', version: 1, isOver: ({ left }) => left === 0 }
const outcome = ({ left, turn }: Race): Outcome | null => (left === 0 ? { winner: turn } : null)

const going: kit.Move<Race, Omit<Go, 'type'>, Event> = {
  type: 'go',
  keys: ['again', 'player'],
  read: ({ again, player }) => ({
    again: kit.readBoolean(again, 'again'),
    player: kit.optional(player, 'player', kit.readInteger),
  }),
  playerOf: ({ turn }, { player = turn }) => player,
  play(state, { again, player = state.turn }, events) {
    if (player !== state.turn) kit.illegal('Wait.', 'player')
    const left = state.left - 1
    const next = { ...state, left, turn: again || left === 0 ? player : (player + 1) % state.players }
    events?.push({ type: 'went' })
    if (left === 0) events?.push({ type: 'gameOver', outcome: { winner: player } })
    return next
  },
}

function readOptions(options: unknown): { readonly players: number; readonly length: number } {
  const { players = 2, length = 20 } = kit.readFields(options, '', ['players', 'length'])
  return { players: kit.readInteger(players, 'players', 1, 4), length: kit.readInteger(length, 'length', 1) }
}

export const race: HostedEngine<Race, Go, Event, object, { readonly left: number }, Outcome> = {
  ...rules,
  readOptions,
  createGame: (options) => ({
    game: 'race',
    version: 1,
    players: readOptions(options).players,
    turn: 0,
    left: readOptions(options).length,
  }),
  restore: (data) => kit.runRestore(rules, data, ['players', 'turn', 'left'], (fields) => ({ ...fields }) as Race),
  step: (state, action) => kit.runStep(rules, [going], state, action),
  playerOf: (state, action) => kit.runPlayerOf(rules, [going], state, action),
  legalActions: ({ left }) => (left > 0 ? [false, true].map((again) => ({ type: 'go', again })) : []),
  outcome,
  view: ({ left }) => ({ left }),
  players: ({ players }) => ['A', 'B', 'C', 'D'].slice(0, players),
  toMove: ({ left, turn }) => (left > 0 ? [turn] : []),
  rewards: ({ left, players, turn }) => (left > 0 ? null : shareWin(players, [turn])),
  resample: (state) => state,
}

const ms = fc.integer({ min: 1, max: 600 })
const startedAt = fc.option(fc.nat(100), { nil: undefined })

/** Limits that the times of {@link hostActions} sometimes reach. */
export const timeControls: fc.Arbitrary<object> = fc.oneof(
  fc.record(
    { initialMs: ms, incrementMs: fc.nat(50), moveMs: ms, startedAt },
    { requiredKeys: ['initialMs', 'startedAt'] },
  ),
  fc.record({ moveMs: ms, startedAt }),
)

/** Every action of a timed game but `play`. */
export const hostActions: fc.Arbitrary<TimedAction<never>> = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      type: fc.constantFrom('tick' as const, 'pause' as const, 'resume' as const),
      at: fc.nat(300),
    }),
  },
  fc.record({ type: fc.constant('offerDraw' as const), player: fc.nat(2), at: fc.nat(300) }),
)
