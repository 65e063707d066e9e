import { type BowlingState, isOver } from '@parlor/bowling'
import { type Bowler, forecast, stats } from '@parlor/bowling/analysis'
import { type ReactNode, useDeferredValue, useMemo } from 'react'
import { Meter } from '../ui/stat'
import { percent } from '../ui/words'

/** A casual bowler's record over ten racks. Adding it keeps one early strike from forecasting a perfect game. */
const PRIOR = { racks: 10, strikes: 2, spares: 4 }

function form(state: BowlingState, player: number): Bowler {
  const { strikes, strikeChances, spares, spareChances } = stats([state], { player })
  return {
    strikeRate: (strikes + PRIOR.strikes) / (strikeChances + PRIOR.racks),
    spareRate: (spares + PRIOR.spares) / (spareChances + PRIOR.racks),
  }
}

export function Chances({ state: latest }: { state: BowlingState }): ReactNode {
  const state = useDeferredValue(latest)
  const forecasts = useMemo(
    () =>
      forecast(
        state,
        state.players.map((_, player) => form(state, player)),
      ),
    [state],
  )
  const alone = state.players.length === 1

  return (
    <section className="card chances" aria-label="Forecast">
      <h2 className="caption">{alone ? 'Forecast' : 'Chance to win'}</h2>
      <ul>
        {[...forecasts.entries()].map(([player, { win, tie, expected }]) => {
          const { name, handicap } = state.players[player]!
          return (
            <li key={player}>
              <p>
                <bdi>{name}</bdi> {!alone && <strong>{percent(win)}%</strong>}
              </p>
              {!alone && <Meter share={win} />}
              <p className="note">
                {isOver(state) ? 'Finished with' : 'Heading for'} {Math.round(expected) + handicap}
                {tie >= 0.02 && `, ${percent(tie)}% to tie`}
              </p>
            </li>
          )
        })}
      </ul>
    </section>
  )
}
