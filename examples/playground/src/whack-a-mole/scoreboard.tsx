import type { WhackAMoleView } from '@parlor/whack-a-mole'
import type { ReactNode } from 'react'
import { Meter, Stat } from '../ui/stat'

interface ScoreboardProps {
  view: WhackAMoleView
  /** Game time now, which may be later than the view's. */
  time: number
  children?: ReactNode
}

export function Scoreboard({ view, time, children }: ScoreboardProps): ReactNode {
  const left = view.status === 'break' ? 0 : Math.max(0, view.timeLeft - (time - view.time))
  return (
    <div className="scoreboard">
      <dl className="stats">
        {view.rounds > 1 && (
          <Stat label="Round">
            {view.round + 1}
            <small> / {view.rounds}</small>
          </Stat>
        )}
        {view.livesLeft === null ? (
          <Stat label="Time">
            <span role="timer">{(left / 1000).toFixed(1)}</span>
          </Stat>
        ) : (
          <Stat label="Lives">{view.livesLeft}</Stat>
        )}
        <Stat label="Score">
          {view.score}
          {view.multiplier > 1 && <small> ×{view.multiplier}</small>}
        </Stat>
      </dl>
      {children}
      <Meter share={left / (view.duration || 1)} />
    </div>
  )
}
