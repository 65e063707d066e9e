import { checkLimit } from '@parlor/core/kit'
import { MAX_SERIES_CELLS } from '../model/limits'
import type { BowlingState } from '../model/state'
import { RULES } from '../model/variants'
import { scoreOf } from '../rules/scoring'
import { isGivenUp, type Ranking, ranked } from '../rules/standings'
import { mapGames } from './games'

/** A bowler's series. `score`, `handicap` and `total` are sums over the games that they bowled. */
export interface SeriesStanding extends Ranking {
  /** The scratch score of each game in order, or `null` for one that they were not in. */
  readonly games: readonly (number | null)[]
}

interface Sums {
  readonly name: string
  /** The index of each game that they were in, and then its score. */
  readonly bowled: number[]
  score: number
  handicap: number
  /** Whether they gave up every game that they were in. */
  isBehind: boolean
}

/**
 * Each bowler's totals over several games, the highest with handicap first. Bowlers are matched by name, so the order
 * may change and substitutes may come in; namesakes are matched in bowling order. An unfinished game counts as it stands.
 * A bowler who withdrew before their first ball was not in that game, and one who withdrew from every game ranks last.
 *
 * @param states - The games, in the order in which they were bowled.
 * @throws `invalid-options` if `states` is not a list; `invalid-state` if one of them is not a game; `too-large` past
 * 100,000 games, or 20 million games times bowlers.
 * @example
 * ```ts
 * import { parseSheet } from '@parlor/bowling'
 * import { series } from '@parlor/bowling/analysis'
 *
 * const [leader] = series([parseSheet('Ann: X 9-\nBo: 72 81'), parseSheet('Bo: X X\nAnn: 9- 9-')])
 * leader && [leader.name, leader.games, leader.total] // => ['Bo', [18, 30], 48]
 * ```
 */
export function series(states: readonly BowlingState[]): SeriesStanding[] {
  const rows = new Map<string, Sums>()
  // Only the scores are kept of each game, and the table is not made until its size is known.
  const games = mapGames(states, ({ variant, players, turn }, game) => {
    const namesakes = new Map<string, number>()
    for (const player of players) {
      const { name } = player
      const nth = namesakes.get(name) ?? 0
      namesakes.set(name, nth + 1)
      const key = `${nth}:${name}`
      const row = rows.get(key) ?? { name, bowled: [], score: 0, handicap: 0, isBehind: true }
      rows.set(key, row)
      row.isBehind &&= turn === null && isGivenUp(player)
      if (player.withdrawn && player.frames.length + player.current.length === 0) continue
      const score = scoreOf(RULES[variant], player)
      row.bowled.push(game, score)
      row.score += score
      row.handicap += player.handicap
    }
    checkLimit(rows.size * states.length, MAX_SERIES_CELLS, 'states', 'games times bowlers in a series')
  })
  return ranked(
    Array.from(rows.values(), ({ name, bowled, score, handicap }) => {
      const scores = new Array<number | null>(games.length).fill(null)
      for (let at = 0; at < bowled.length; at += 2) scores[bowled[at]!] = bowled[at + 1]!
      return { name, games: scores, score, handicap }
    }),
    Array.from(rows.values(), ({ isBehind }) => isBehind),
  )
}
