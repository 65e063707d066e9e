import { engine, type MinesweeperRecord, replay, view } from '@parlor/minesweeper'
import type { ParsedReplay } from '@parlor/minesweeper/replays'
import { type ReactNode, useMemo } from 'react'
import { Watch } from '../shared/watch'
import { Board } from './board'

export const isTimed = ({ actions }: MinesweeperRecord): boolean => actions.every(({ at }) => at !== undefined)

interface ReplayProps {
  record: MinesweeperRecord
  /** The pointer's path and the game's time, if it came from a replay file. */
  file?: Pick<ParsedReplay, 'mouse' | 'timeMs'> | undefined
  onClose: () => void
}

/** A game played again at its own speed, on its own clock. With no path, the pointer goes from click to click. */
export function Replay({ record, file, onClose }: ReplayProps): ReactNode {
  const { startedAt, elapsed } = useMemo(() => view(replay(engine, record)), [record])
  const mouse = isTimed(record) ? file?.mouse : undefined
  return (
    <Watch
      engine={engine}
      record={record}
      span={startedAt === null ? undefined : [startedAt, startedAt + (file?.timeMs ?? elapsed)]}
      decimals={2}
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
