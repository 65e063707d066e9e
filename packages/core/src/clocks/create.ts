/** A timed game from untrusted options. */
import { RuleError } from '../contract/errors'
import { copyJson } from '../contract/json'
import { type Fields, optional, readFields, readInteger, readNumber } from '../kit/readers'
import { MAX_MS, MAX_TIME } from './clocks'
import { type Inner, rulesOf } from './rules'
import type { TimeControl, TimedOptions, TimedState } from './types'

export const CONTROL_KEYS = ['initialMs', 'incrementMs', 'moveMs'] as const

/** A time on the host's clock, in whole milliseconds. */
export function readTime(value: unknown, path: string): number {
  return Math.floor(readNumber(value, path, -MAX_TIME, MAX_TIME))
}

/** The limits, without those that are off. */
export function readControl(fields: Fields<keyof TimeControl>): TimeControl {
  const read = (key: keyof TimeControl, least: number): number | undefined =>
    optional(fields[key], key, (value, path) => readInteger(value, path, least, MAX_MS))
  const control = {
    initialMs: read('initialMs', 1),
    incrementMs: read('incrementMs', 0) || undefined,
    moveMs: read('moveMs', 1),
  }
  if (control.initialMs) return copyJson(control)
  if (control.moveMs && !control.incrementMs) return copyJson(control)
  const [reason, message] = control.moveMs
    ? [
        'increment-without-bank',
        "An increment is added to each player's time, so add initialMs, or leave incrementMs out.",
      ]
    : [
        'no-time-limit',
        "A timed game needs a limit. Add initialMs for each player's time, moveMs for each turn, or both.",
      ]
  throw new RuleError('invalid-options', message, 'initialMs', { reason, params: {} })
}

/** Checked options, but for those of the inner game. */
export function readOptions(options: unknown): TimedOptions<unknown> {
  const { game = {}, startedAt, ...limits } = readFields(options, '', ['game', ...CONTROL_KEYS, 'startedAt'])
  return {
    game,
    ...readControl(limits),
    ...(startedAt !== undefined && { startedAt: readTime(startedAt, 'startedAt') }),
  }
}

/** How many clocks a game needs. */
export function countPlayers<State>(engine: Inner<State>, inner: State): number {
  const { length } = engine.players(inner)
  if (length >= 2) return length
  const cause = { reason: 'too-few-players', params: { min: 2, got: length } }
  throw new RuleError('invalid-options', `A timed game needs 2 or more players; got ${length}.`, 'game', cause)
}

export function createTimed<State>(engine: Inner<State>, options: unknown): TimedState<State> {
  const { game: innerOptions, startedAt, ...control } = readOptions(options)
  const inner = engine.createGame(innerOptions)
  const count = countPlayers(engine, inner)
  const forEach = (ms: number | undefined): number[] | null => (ms ? new Array<number>(count).fill(ms) : null)
  const { game, version } = rulesOf(engine)
  return {
    game,
    version,
    inner,
    control,
    now: startedAt ?? null,
    started: startedAt !== undefined,
    paused: false,
    bankMs: forEach(control.initialMs),
    turnMs: forEach(control.moveMs),
    drawOffers: [],
  }
}
