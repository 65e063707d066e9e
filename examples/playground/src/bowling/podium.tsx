import { type BowlingState, standings } from '@parlor/bowling'
import { stats } from '@parlor/bowling/analysis'
import type { ReactNode } from 'react'
import { count } from '../ui/words'

export function Podium({ state }: { state: BowlingState }): ReactNode {
  return (
    <ol className="podium" aria-label="Standings" tabIndex={-1}>
      {standings(state).map(({ player, rank, name, total }) => {
        const { strikes, spares } = stats([state], { player })
        return (
          <li key={player} data-rank={rank}>
            <span className="rank">{rank}</span>
            <div>
              <bdi>{name}</bdi>
              <p className="note">
                {count(strikes, 'strike')}, {count(spares, 'spare')}
                {state.players[player]!.withdrawn && ', withdrew'}
              </p>
            </div>
            <strong>{total}</strong>
          </li>
        )
      })}
    </ol>
  )
}
