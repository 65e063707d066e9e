import type { BowlerRecap, SideRecap, WeekRecap } from '@parlor/bowling/league'
import { type ReactNode, useState } from 'react'
import { Select } from '../../ui/fields'
import { count } from '../../ui/words'

function Game({ game }: { game: BowlerRecap['games'][number] }): ReactNode {
  if (!game?.absent) return <td>{game?.score ?? '–'}</td>
  return (
    <td className="absent">
      <abbr title="Absent">a</abbr>
      {game.score}
    </td>
  )
}

function Side({
  side,
  games,
  hasBowlerPoints,
}: {
  side: SideRecap
  games: number
  hasBowlerPoints: boolean
}): ReactNode {
  const { team, forfeit, bowlers, pointsWon } = side
  const numbers = Array.from({ length: games }, (_, game) => game)
  const title = (
    <>
      <bdi>{team}</bdi>: {forfeit ? 'forfeit' : count(pointsWon, 'point')}
    </>
  )
  if (forfeit) return <p className="side-title">{title}</p>
  const sums = (label: string, key: 'score' | 'handicap' | 'total' | 'points', series: number): ReactNode => (
    <tr className={key}>
      <th scope="row" className="name" colSpan={3}>
        {label}
      </th>
      {numbers.map((game) => (
        <td key={game}>{side.games[game]![key]}</td>
      ))}
      <td>{series}</td>
      {hasBowlerPoints && <td>{key === 'points' && bowlers.reduce((sum, { points }) => sum + points, 0)}</td>}
    </tr>
  )
  return (
    <div className="side" tabIndex={games > 3 ? 0 : undefined}>
      <table className="figures">
        <caption className="side-title">{title}</caption>
        <thead>
          <tr>
            <th scope="col" className="name">
              Bowler
            </th>
            {[
              'Avg',
              'Hdcp',
              ...numbers.map((game) => `G${game + 1}`),
              'Series',
              ...(hasBowlerPoints ? ['Pts'] : []),
            ].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...bowlers.entries()].map(([at, line]) => (
            <tr key={at}>
              <th scope="row" className="name">
                <bdi>{line.name ?? 'Vacant'}</bdi>
                {line.substitute && <small> sub</small>}
              </th>
              <td>{line.average}</td>
              <td>{line.handicap}</td>
              {numbers.map((game) => (
                <Game key={game} game={line.games[game] ?? null} />
              ))}
              <td>{line.score}</td>
              {hasBowlerPoints && <td>{line.points}</td>}
            </tr>
          ))}
        </tbody>
        <tfoot>
          {sums('Scratch', 'score', side.score)}
          {sums('Handicap', 'handicap', side.handicap)}
          {sums('Total', 'total', side.total)}
          {sums('Points', 'points', side.seriesPoints)}
        </tfoot>
      </table>
    </div>
  )
}

/** One week's matches, line by line. It opens on the latest. */
export function Recap({
  weeks,
  hasBowlerPoints,
}: {
  weeks: readonly WeekRecap[]
  hasBowlerPoints: boolean
}): ReactNode {
  const [chosen, setChosen] = useState(Infinity)
  const week = Math.min(chosen, weeks.length - 1)
  const labels = weeks.map(({ date, label }, at) => [
    `${at}`,
    [label?.replace(/^\d+$/, 'Week $&'), date].filter(Boolean).join(', ') || 'The night',
  ])
  return (
    <section className="card" aria-label="Recap">
      <h2>Recap</h2>
      <Select
        label="Week"
        value={`${week}`}
        options={Object.fromEntries(labels)}
        onChange={(at) => setChosen(Number(at))}
      />
      {[...weeks[week]!.matches.entries()].map(([at, { sides }]) => (
        <div key={at} className="match">
          {sides.map((side) => (
            <Side key={side.team} side={side} games={side.games.length} hasBowlerPoints={hasBowlerPoints} />
          ))}
          {sides.length === 1 && <p className="side-title">A bye</p>}
        </div>
      ))}
      <p className="note">
        A score after “a” is the one given for an absence or a vacancy. Points go by the totals with handicap.
      </p>
    </section>
  )
}
