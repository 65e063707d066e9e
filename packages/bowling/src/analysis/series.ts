import type { BowlingState } from '../model/state'
import { RULES } from '../model/variants'
import { scoreOf } from '../rules/scoring'
import { type Ranking, ranked } from '../rules/standings'
import { readGames } from './games'

/** A bowler's series. `score`, `handicap` and `total` are sums over the games that they bowled. */
export interface SeriesStanding extends Ranking {
  /** The scratch score of each game in order, or `null` for one that they were not in. */
  readonly games: readonly (number | null)[]
}

interface Sums {
  readonly name: string
  readonly games: (number | null)[]
  score: number
  handicap: number
}

/**
 * Each bowler's totals over several games, the highest with handicap first. Bowlers are matched by name, so the order
 * may change and substitutes may come in; namesakes are matched in bowling order. An unfinished game counts as it stands.
 *
 * @throws `invalid-options` if `states` is not a list; `invalid-state` if one of them is not a game.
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
  const games = readGames(states)
  const rows = new Map<string, Sums>()
  games.forEach(({ variant, players }, game) => {
    const namesakes = new Map<string, number>()
    for (const player of players) {
      const { name } = player
      const nth = namesakes.get(name) ?? 0
      namesakes.set(name, nth + 1)
      const key = `${nth}:${name}`
      const row = rows.get(key) ?? { name, games: games.map(() => null), score: 0, handicap: 0 }
      const score = scoreOf(RULES[variant], player)
      row.games[game] = score
      row.score += score
      row.handicap += player.handicap
      rows.set(key, row)
    }
  })
  return ranked([...rows.values()])
}
