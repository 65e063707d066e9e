import { type BoardSize, levels } from '@parlor/minesweeper'
import { type ReactNode, useState } from 'react'
import { capitalize, count } from '../ui/words'
import { CustomDialog } from './custom-dialog'

interface LevelPickerProps {
  size: BoardSize
  /** Whether the board is a daily one, and so no level's. */
  isDaily: boolean
  onPick: (size: BoardSize) => void
  children: ReactNode
}

export const describe = ({ rows, cols, mines }: BoardSize): string => `${cols}×${rows}, ${count(mines, 'mine')}`

export function LevelPicker({ size, isDaily, onPick, children }: LevelPickerProps): ReactNode {
  const [editing, setEditing] = useState(false)
  const custom = Object.values(levels).every((level) => describe(level) !== describe(size))
  return (
    <div className="levels">
      {Object.entries(levels).map(([name, level]) => (
        <button
          key={name}
          type="button"
          className="button"
          aria-current={!isDaily && describe(level) === describe(size)}
          onClick={() => onPick(level)}
        >
          {capitalize(name)} <small>{describe(level)}</small>
        </button>
      ))}
      <button type="button" className="button" aria-current={custom} onClick={() => setEditing(true)}>
        Custom <small>{custom ? describe(size) : 'Any size'}</small>
      </button>
      {children}
      {editing && <CustomDialog size={size} onPick={onPick} onClose={() => setEditing(false)} />}
    </div>
  )
}
