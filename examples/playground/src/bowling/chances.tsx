import { type BowlingState, isOver } from '@parlor/bowling'
import { type ReactNode, useState } from 'react'
import { useWorker } from '../shared/use-worker'
import { Meter } from '../ui/stat'
import { percent } from '../ui/words'
import type { Prospect } from './forecast.worker'
import Forecaster from './forecast.worker?worker&inline'

/** The forecast is exact, which for a full house of bowlers takes long enough to belong in a worker. */
export function Chances({ state }: { state: BowlingState }): ReactNode {
  const answer = useWorker<BowlingState, Prospect[]>(Forecaster, state)
  // The last forecast stays until the next arrives.
  const [prospects, setProspects] = useState<readonly Prospect[]>([])
  if (answer?.ok && answer.value !== prospects) setProspects(answer.value)
  const alone = state.players.length === 1

  return (
    <section className="card chances" aria-label="Forecast" aria-busy={!answer}>
      <h2 className="caption">{alone ? 'Forecast' : 'Chance to win'}</h2>
      {answer?.ok === false && <p className="error">{answer.message}</p>}
      <ul>
        {prospects.map(({ player, name, win, tie, expected }) => (
          <li key={player}>
            <p>
              <bdi>{name}</bdi> {!alone && <strong>{isOver(state) && tie === 1 ? 'Tied' : `${percent(win)}%`}</strong>}
            </p>
            {!alone && <Meter share={isOver(state) ? win + tie : win} />}
            <p className="note">
              {state.players[player]?.withdrawn ? 'Withdrew with' : isOver(state) ? 'Finished with' : 'Heading for'}{' '}
              {expected}
              {!isOver(state) && tie >= 0.02 && `, ${percent(tie)}% to tie`}
            </p>
          </li>
        ))}
      </ul>
    </section>
  )
}
