import type { ReactNode } from 'react'
import { Watch } from '../shared/watch'
import { Board } from './board'
import type { Ending } from './ending'
import { type AnyRecord, engineOf } from './engines'
import { Headline } from './headline'
import { Review } from './review'

interface ReplayProps {
  record: AnyRecord
  players: readonly [string, string]
  /** How the whole game ended, which its moves may not show. */
  ending: Ending | null
  onClose: () => void
}

/** A game move by move, above its review. */
export function Replay({ record, players, ending, onClose }: ReplayProps): ReactNode {
  const engine = engineOf(record)
  return (
    <Watch
      engine={engine}
      record={record}
      onClose={onClose}
      draw={({ state, events, index, goToMoment }) => {
        const view = { ...engine.view(state), players }
        return (
          <>
            <div className="card">
              <Headline
                view={view}
                ending={index === record.actions.length ? ending : null}
                events={events}
                idle="The start."
              />
              <Board view={view} beat={null} playable={[]} onSow={() => {}} />
            </div>
            <Review record={record} view={view} index={index} onIndex={goToMoment} />
          </>
        )
      }}
    />
  )
}
