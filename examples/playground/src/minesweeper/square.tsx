// biome-ignore-all lint/a11y/useSemanticElements: a table cannot draw only the part of itself that is in sight
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus, and names its active cell
import type { Cell, Position } from '@parlor/minesweeper'
import { type CSSProperties, memo, type ReactNode } from 'react'
import { percent } from '../ui/words'
import { FlagArt, MineArt } from './art'
import type { Highlight } from './highlights'

interface SquareProps extends Position {
  cell: Cell
  chance: number | null
  oddsOnFlag: boolean
  highlight: Highlight['part'] | undefined
  active: boolean
}

const NAMES = {
  hidden: 'hidden',
  flag: 'flagged',
  question: 'question mark',
  mine: 'mine',
  exploded: 'exploded mine',
  'wrong-flag': 'wrong flag',
}
const HIGHLIGHT_NAMES = {
  target: 'the hint',
  clue: 'a clue for the hint',
  mine: 'a proven mine',
  guess: 'a guess',
  'needless-guess': 'a needless guess',
}

export const cellId = ({ row, col }: Position): string => `cell-${row}-${col}`

function face(cell: Cell): ReactNode {
  if (typeof cell === 'number') return cell || null
  if (cell === 'hidden') return null
  if (cell === 'question') return '?'
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      {cell === 'mine' || cell === 'exploded' ? <MineArt /> : <FlagArt />}
      {cell === 'wrong-flag' && (
        <path d="m3 3 18 18M21 3 3 21" stroke="currentColor" strokeWidth="2" strokeLinecap="round" />
      )}
    </svg>
  )
}

export const Square = memo(function Square({
  row,
  col,
  cell,
  chance,
  oddsOnFlag,
  highlight,
  active,
}: SquareProps): ReactNode {
  const open = typeof cell === 'number'
  const risk = open || chance === null ? null : percent(chance)
  const tinted = risk !== null && (cell === 'hidden' || oddsOnFlag)
  const label = [
    open ? String(cell || 'clear') : NAMES[cell],
    risk !== null && `${risk}% risk`,
    highlight && HIGHLIGHT_NAMES[highlight],
  ]
  return (
    <div
      id={cellId({ row, col })}
      className={`square${active ? ' active' : ''}${open ? ' open' : ''}`}
      style={tinted ? ({ '--risk': `${risk}%` } as CSSProperties) : undefined}
      role="gridcell"
      aria-colindex={col + 1}
      aria-label={`Row ${row + 1}, column ${col + 1}: ${label.filter(Boolean).join(', ')}`}
      data-row={row}
      data-col={col}
      data-cell={cell}
      data-risk={tinted ? risk : undefined}
      data-highlight={highlight}
    >
      {face(cell)}
      {tinted && risk}
    </div>
  )
})
