import { readBoolean, readChoice, readFields, readInteger, readList } from '../kit/readers'
import { reject } from '../kit/refusals'
import { runRestore } from '../kit/state'
import { MAX_MS, MAX_TIME } from './clocks'
import { CONTROL_KEYS, countPlayers, readControl } from './create'
import { type Inner, rulesOf } from './rules'
import type { TimedState } from './types'

const KEYS = ['inner', 'control', 'now', 'started', 'paused', 'bankMs', 'turnMs', 'drawOffers'] as const

/** A fresh, checked state from untrusted parsed JSON. */
export function restoreTimed<State>(engine: Inner<State>, data: unknown): TimedState<State> {
  const rules = rulesOf(engine)
  // The inner game judges the version, since it may know how to open an older one.
  const stored: unknown = Object(Object(data).inner).version
  const version = typeof stored === 'number' ? stored : rules.version
  return runRestore({ ...rules, version }, data, KEYS, (fields) => {
    const inner = engine.restore(fields.inner)
    const count = countPlayers(engine, inner)
    const control = readControl(readFields(fields.control, 'control', CONTROL_KEYS))
    const started = readBoolean(fields.started, 'started')
    const paused = readBoolean(fields.paused, 'paused')
    const now = fields.now === null && !started && !paused ? null : readInteger(fields.now, 'now', -MAX_TIME, MAX_TIME)

    // Only a running clock can have run out, and one that has not started is full.
    const running = paused ? [] : engine.toMove(inner)
    const readTimes = (key: 'bankMs' | 'turnMs', full: number | undefined, most = full): number[] | null =>
      full === undefined
        ? readChoice(fields[key], key, [null])
        : readList(fields[key], key, count, count, (ms, path, player) =>
            started ? readInteger(ms, path, running.includes(player) ? 0 : 1, most) : readChoice(ms, path, [full]),
          )
    const bankMs = readTimes('bankMs', control.initialMs, control.incrementMs && MAX_MS)
    const turnMs = readTimes('turnMs', control.moveMs)

    const drawOffers = readList(fields.drawOffers, 'drawOffers', 0, count, (player, path) =>
      readInteger(player, path, 0, count - 1),
    )
    if (drawOffers.some((player, index) => player <= (drawOffers[index - 1] ?? -1))) {
      reject(drawOffers, 'drawOffers', 'in order, with each player once')
    }
    return {
      game: rules.game,
      version: rules.version,
      inner,
      control,
      now,
      started,
      paused,
      bankMs,
      turnMs,
      drawOffers,
    }
  })
}
