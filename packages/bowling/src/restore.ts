import { sameJson } from '@parlor/core/internal'
import { optional, readChoice, readFields, readList, readName, reject, runRestore } from '@parlor/core/kit'
import { copyPlayer } from './model/copy'
import { game } from './model/game'
import type { BowlingState, Player, StoredBall } from './model/state'
import { FRAMES, RULES, type Rules, VARIANTS } from './model/variants'
import { readBalls } from './play/ball'
import { readHandicap, readLineup, readPlayers } from './play/options'
import { judgeFrame } from './rules/ball'
import { firstUp, newPlayer } from './rules/card'

function restoreFrame(rules: Rules, data: unknown, path: string, frame: number, finished: boolean): StoredBall[] {
  const { balls, rack } = judgeFrame(rules, frame, readBalls(data, path), path)
  if (rack.done !== finished) reject(data, path, finished ? 'a finished frame' : 'an unfinished frame')
  if (!sameJson(balls, data)) reject(data, path, JSON.stringify(balls))
  return balls
}

function restorePlayer(rules: Rules, data: unknown, path: string): Player {
  const fields = readFields(data, path, ['name', 'handicap', 'frames', 'current', 'lineup', 'withdrawn'])
  const name = readName(fields.name, `${path}.name`)
  const handicap = readHandicap(fields.handicap, `${path}.handicap`)
  const frames = readList(fields.frames, `${path}.frames`, 0, FRAMES, (balls, at, frame) =>
    restoreFrame(rules, balls, at, frame, true),
  )
  const current = restoreFrame(rules, fields.current, `${path}.current`, frames.length, false)
  if (frames.length === FRAMES && current.length > 0) reject(current, `${path}.current`, 'empty after the tenth')
  const player = copyPlayer(
    newPlayer(name, handicap, optional(fields.lineup, `${path}.lineup`, readLineup)),
    frames,
    current,
  )
  return fields.withdrawn === undefined
    ? player
    : { ...player, withdrawn: readChoice(fields.withdrawn, `${path}.withdrawn`, [true]) }
}

/**
 * A fresh state from untrusted parsed JSON. Every ball is bowled again, so it accepts just the states that play reaches.
 *
 * @param data - A state that has been through JSON, from storage or the network.
 * @throws `invalid-state` for a wrong shape, an unknown version or an impossible game.
 * @example
 * ```ts
 * import { parseSheet, restore, score } from '@parlor/bowling'
 *
 * const saved = JSON.stringify(parseSheet('X 7/ 9'))
 * score(restore(JSON.parse(saved))) // => 48
 * ```
 */
export function restore(data: unknown): BowlingState {
  return runRestore(game, data, ['variant', 'players', 'turn'], (fields) => {
    const variant = readChoice(fields.variant, 'variant', VARIANTS)
    const players = readPlayers(fields.players, (player, path) => restorePlayer(RULES[variant], player, path))
    const turn = firstUp(players)
    readChoice(fields.turn, 'turn', [turn])
    return { game: 'bowling', version: 1, variant, players, turn }
  })
}
