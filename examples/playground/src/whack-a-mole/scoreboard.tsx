import type { WhackAMoleView } from '@parlor/whack-a-mole'
import type { Clock } from '@parlor/whack-a-mole/clock'
import type { ReactNode } from 'react'
import { useTicker } from '../shared/use-ticker'
import { Button } from '../ui/button'
import { Icon } from '../ui/icon'
import { Meter, Stat } from '../ui/stat'

export function Scoreboard({ view, clock }: { view: WhackAMoleView; clock: Clock }): ReactNode {
  const running = clock.isRunning()
  useTicker(running, 50)
  // The view is as of the last action. Reading the clock, rather than ticking, leaves the store and its save alone.
  const left = view.status === 'break' ? 0 : Math.max(0, view.timeLeft - (clock.time() - view.time))

  return (
    <div className="scoreboard">
      <dl className="stats">
        <Stat label="Round">
          {view.round + 1}
          <small> / {view.rounds}</small>
        </Stat>
        <Stat label="Time">
          <span role="timer">{(left / 1000).toFixed(1)}</span>
        </Stat>
        <Stat label="Score">
          {view.score}
          {view.multiplier > 1 && <small> ×{view.multiplier}</small>}
        </Stat>
      </dl>
      <Button aria-label="Pause" disabled={!running} onClick={clock.pause}>
        <Icon name="pause" />
      </Button>
      <Meter share={left / view.duration} />
    </div>
  )
}
