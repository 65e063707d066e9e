import { checkChoice, checkFields, checkItems, checkList, reject, runRestore, sameJson } from '@parlor/core/internal'
import type { BowlingState, Player, StoredBall } from './model/state'
import { FRAMES, RULES, type Rules, variants } from './model/variants'
import { readBall } from './play/ball'
import { readPlayer, readPlayers } from './play/options'
import { judgeFrame } from './rules/ball'
import { firstUp } from './rules/card'

const CODE = 'invalid-state'

function restoreFrame(rules: Rules, data: unknown, path: string, frame: number, finished: boolean): StoredBall[] {
  const { balls, rack } = judgeFrame(rules, frame, checkItems(checkList(CODE, data, path), path, readBall), path)
  if (rack.done !== finished) reject(CODE, data, path, finished ? 'a finished frame' : 'an unfinished frame')
  if (!sameJson(balls, data)) reject(CODE, data, path, JSON.stringify(balls))
  return balls
}

function restorePlayer(rules: Rules, data: unknown, path: string): Player {
  const fields = checkFields(CODE, data, path, ['name', 'handicap', 'frames', 'current'])
  const { name, handicap } = readPlayer({ name: fields.name, handicap: fields.handicap ?? null }, path)
  const list = checkList(CODE, fields.frames, `${path}.frames`)
  if (list.length > FRAMES) reject(CODE, list, `${path}.frames`, 'a list of ten at most')
  const frames = checkItems(list, `${path}.frames`, (balls, at, frame) => restoreFrame(rules, balls, at, frame, true))
  const current = restoreFrame(rules, fields.current, `${path}.current`, frames.length, false)
  if (frames.length === FRAMES && current.length > 0) reject(CODE, current, `${path}.current`, 'empty after the tenth')
  return { name, handicap, frames, current }
}

/**
 * A fresh state from untrusted parsed JSON. Every ball is bowled again, so it accepts just the states that play reaches.
 *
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
  return runRestore(data, 'bowling', ['variant', 'players', 'turn'], (fields) => {
    const variant = checkChoice(CODE, fields.variant, 'variant', variants)
    const players = readPlayers(fields.players, (player, path) => restorePlayer(RULES[variant], player, path))
    const turn = firstUp(players)
    checkChoice(CODE, fields.turn, 'turn', [turn])
    return { game: 'bowling', version: 1, variant, players, turn }
  })
}
