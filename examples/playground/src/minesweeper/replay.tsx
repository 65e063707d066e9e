import { engine, type MinesweeperRecord, view } from '@parlor/minesweeper'
import type { MousePoint } from '@parlor/minesweeper/replays'
import type { ReactNode } from 'react'
import { Watch } from '../shared/watch'
import { Board } from './board'

interface ReplayProps {
  record: MinesweeperRecord
  /** The pointer's path, if the game came from a replay file. */
  mouse?: readonly MousePoint[] | undefined
  onClose: () => void
}

/** A game played again at its own speed. With no path, the pointer goes from click to click. */
export function Replay({ record, mouse, onClose }: ReplayProps): ReactNode {
  const { startedAt } = Object(record.options)
  const last = Math.max(record.actions.at(-1)?.at ?? 0, mouse?.at(-1)?.at ?? 0)
  const first = mouse?.[0]?.at ?? startedAt
  return (
    <Watch
      engine={engine}
      record={record}
      span={first === undefined ? undefined : [first, last]}
      onClose={onClose}
      draw={({ state, action, time }) => {
        const clicked = action && { row: action.row + 0.5, col: action.col + 0.5 }
        const pointer = mouse?.findLast(({ at }) => at <= time) ?? clicked
        return (
          <div className="card">
            <Board view={view(state)} pointer={pointer} />
          </div>
        )
      }}
    />
  )
}
