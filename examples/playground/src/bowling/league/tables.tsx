import type { SeasonResult } from '@parlor/bowling/league'
import type { ReactNode } from 'react'
import { count } from '../../ui/words'
import type { Form } from './report'

export const ROWS_SHOWN = 300

const figure = (value: number): string => value.toLocaleString('en')
const averageOf = (scores: readonly number[]): number => scores.reduce((sum, score) => sum + score, 0) / scores.length

export function More({ total, what }: { total: number; what: string }): ReactNode {
  return (
    total > ROWS_SHOWN && (
      <p className="note">
        These are the first {ROWS_SHOWN} of {figure(total)} {what}.
      </p>
    )
  )
}

export function Standings({ season: { standings, weeks } }: { season: SeasonResult }): ReactNode {
  return (
    <table className="figures" aria-label="Standings">
      <caption className="note">After {count(weeks.length, 'week')}. Pins include handicap.</caption>
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col" className="name">
            Team
          </th>
          <th scope="col">Won</th>
          <th scope="col">Lost</th>
          <th scope="col">Pins</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ team, rank, pointsWon, pointsLost, total }) => (
          <tr key={team}>
            <td>{rank}</td>
            <th scope="row" className="name">
              <bdi>{team}</bdi>
            </th>
            <td>
              <strong>{pointsWon}</strong>
            </td>
            <td>{pointsLost}</td>
            <td>{figure(total)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** The average after each game, on a scale of 60 pins around the latest, or wider if it strayed further. */
function Trend({ scores }: { scores: readonly number[] }): ReactNode {
  let sum = 0
  const averages = scores.map((score, index) => {
    sum += score
    return sum / (index + 1)
  })
  const latest = averages.at(-1)!
  const reach = averages.reduce((most, average) => Math.max(most, Math.abs(average - latest)), 30)
  const line = averages.length > 1 ? averages : [latest, latest]
  const points = line.map(
    (average, index) =>
      `${((100 * index) / (line.length - 1)).toFixed(1)},${(14 - (12 * (average - latest)) / reach).toFixed(1)}`,
  )
  return (
    <svg
      className="trend"
      viewBox="0 0 100 28"
      preserveAspectRatio="none"
      role="img"
      aria-label={`From ${scores[0]} to ${Math.floor(latest)}`}
    >
      <path d="M0 14h100" />
      <polyline points={points.join(' ')} />
    </svg>
  )
}

export function Averages({ bowlers }: { bowlers: readonly Form[] }): ReactNode {
  const ranked = bowlers
    .map((form) => ({ ...form, average: averageOf(form.scores) }))
    .sort((a, b) => b.average - a.average)
  const top = ranked[0]?.average || 1
  return (
    <>
      <table className="figures" aria-label="Averages">
        <caption className="note">Scratch. The line follows the average from game to game.</caption>
        <thead>
          <tr>
            <th scope="col" className="name">
              Bowler
            </th>
            <th scope="col" className="chart">
              Average
            </th>
            <th scope="col" className="chart">
              Trend
            </th>
            <th scope="col">Games</th>
          </tr>
        </thead>
        <tbody>
          {ranked.slice(0, ROWS_SHOWN).map(({ name, scores, average }) => (
            <tr key={name}>
              <th scope="row" className="name">
                <bdi>{name}</bdi>
              </th>
              <td>
                <div className="bar">
                  <strong>{Math.floor(average)}</strong>
                  <div style={{ width: `${(100 * average) / top}%` }} />
                </div>
              </td>
              <td>
                <Trend scores={scores} />
              </td>
              <td>{scores.length}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <More total={ranked.length} what="bowlers" />
    </>
  )
}
