/** Scores the largest season once, and prints how long that took. It is a process of its own, so that its heap can be capped. */
import { strictEqual } from 'node:assert/strict'
import { groupSeason, parseScores, scoreSeason } from '@parlor/bowling/league'
import { timeOnce } from '../timing'
import { season } from './tables'

const text = season(50, 499, 10)
const { result, ns } = timeOnce(() =>
  scoreSeason({ rules: { base: 220, percent: 90 }, ...groupSeason(parseScores(text)) }),
)
strictEqual(
  result.bowlers.reduce((sum, { games }) => sum + games, 0),
  998_000,
)
console.log(JSON.stringify({ ns }))
