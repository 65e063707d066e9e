// biome-ignore-all lint/a11y/useSemanticElements: a table cannot draw only the part of itself that is in sight
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus, and names its active cell
import './board.css'
import type { MinesweeperView, Position } from '@parlor/minesweeper'
import type { Hint } from '@parlor/minesweeper/solver'
import { type CSSProperties, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { moveCursor } from './cursor'
import { cellId, type Highlight, Square } from './square'
import { usePointer } from './use-pointer'
import type { Odds } from './use-solver'
import { useViewport } from './use-viewport'

interface BoardProps {
  view: MinesweeperView
  hint: Hint | null
  odds: Odds | null
  busy: boolean
  onPress: (place: Position) => void
  onFlag: (place: Position) => void
  onHint: () => void
}

const range = ([from, to]: readonly [number, number]): number[] =>
  Array.from({ length: to - from }, (_, index) => from + index)

function highlightsOf(hint: Hint | null): Map<string, Highlight> {
  if (!hint) return new Map()
  return new Map<string, Highlight>([
    ...hint.reason.clues.map((place) => [cellId(place), 'clue'] as const),
    ...hint.reason.mines.map((place) => [cellId(place), 'mine'] as const),
    [cellId(hint.action), 'target'],
  ])
}

export function Board({ view, hint, odds, busy, onPress, onFlag, onHint }: BoardProps): ReactNode {
  const { rows, cols, cells } = view
  const grid = useRef<HTMLDivElement>(null)
  const { size, rowSpan, colSpan, show } = useViewport(grid, rows, cols)
  const [cursor, setCursor] = useState<Position>({ row: 0, col: 0 })
  const highlights = highlightsOf(hint)
  const drawnRows = range(rowSpan)
  const drawnCols = range(colSpan)
  const pointer = usePointer((place) => {
    setCursor(place)
    onPress(place)
  }, onFlag)

  useEffect(() => {
    if (!hint) return
    setCursor({ row: hint.action.row, col: hint.action.col })
    for (const place of [...hint.reason.mines, ...hint.reason.clues, hint.action]) show(place)
  }, [hint, show])

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const moved = moveCursor(cursor, event.key, view)
    if (moved) setCursor(moved)
    else if (event.key === 'Enter' || event.key === ' ') onPress(cursor)
    else if (event.key.toLowerCase() === 'f') onFlag(cursor)
    else if (event.key.toLowerCase() === 'h') onHint()
    else return
    event.preventDefault()
    show(moved ?? cursor)
  }

  return (
    <div>
      <div
        ref={grid}
        className="minefield"
        style={{ '--cell': `${size}px` } as CSSProperties}
        role="grid"
        tabIndex={0}
        aria-label="Minefield"
        aria-describedby="minesweeper-help"
        aria-rowcount={rows}
        aria-colcount={cols}
        aria-busy={busy}
        aria-activedescendant={
          drawnRows.includes(cursor.row) && drawnCols.includes(cursor.col) ? cellId(cursor) : undefined
        }
        data-status={view.status}
        onKeyDown={onKeyDown}
        {...pointer}
      >
        <div role="rowgroup" style={{ width: cols * size, height: rows * size }}>
          {drawnRows.map((row) => (
            <div key={row} role="row" aria-rowindex={row + 1} style={{ top: row * size, left: colSpan[0] * size }}>
              {drawnCols.map((col) => (
                <Square
                  key={col}
                  row={row}
                  col={col}
                  cell={cells[row]![col]!}
                  chance={odds?.[row]?.[col] ?? null}
                  highlight={highlights.get(cellId({ row, col }))}
                  active={row === cursor.row && col === cursor.col}
                />
              ))}
            </div>
          ))}
        </div>
      </div>
    </div>
  )
}
