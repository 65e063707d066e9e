import { engine, isOver, replay, tick, view, type WhackAMoleRecord } from '@parlor/whack-a-mole'
import { type ReactNode, useMemo } from 'react'
import { Watch } from '../shared/watch'
import { Lawn } from './lawn'
import { Scoreboard } from './scoreboard'
import { BLOW_MS } from './use-blows'

/** A game played again at its own speed. A record has no action for a mole's rise, so a tick fills in each frame. */
export function Replay({ record, onClose }: { record: WhackAMoleRecord; onClose: () => void }): ReactNode {
  const end = useMemo(() => replay(engine, record).time, [record])
  return (
    <Watch
      engine={engine}
      record={record}
      span={[record.start?.time ?? 0, end]}
      onClose={onClose}
      draw={({ state, events, time }) => {
        const now = view(isOver(state) ? state : tick(state, time))
        const blow = events.find((event) => event.type === 'hit' || event.type === 'miss')
        return (
          <div className="card arena">
            <Scoreboard view={now} time={now.time} />
            <Lawn holes={now.holes} blows={blow && time - blow.at < BLOW_MS ? { [blow.hole]: blow } : {}} />
          </div>
        )
      }}
    />
  )
}
