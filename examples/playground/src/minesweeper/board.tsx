// biome-ignore-all lint/a11y/useSemanticElements: a table cannot draw only the part of itself that is in sight
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus, and names its active cell
import './board.css'
import type { MinesweeperView, Position } from '@parlor/minesweeper'
import { type CSSProperties, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { moveCursor } from './cursor'
import { type Highlight, NO_HIGHLIGHTS } from './highlights'
import { cellId, Square } from './square'
import { usePlace } from './use-place'
import { usePointer } from './use-pointer'
import type { Odds } from './use-solver'
import { useViewport } from './use-viewport'

interface BoardProps {
  view: Pick<MinesweeperView, 'rows' | 'cols' | 'cells' | 'status'>
  /** Keep their identity stable. */
  highlights?: readonly Highlight[]
  /** Whether to bring the highlights into sight, and put the cursor on the last. */
  goTo?: boolean
  odds?: Odds | null
  /** Whether a flagged cell shows its chance too. In play the flag matters more. */
  oddsOnFlags?: boolean
  /** Where a recorded pointer is, in cells. */
  pointer?: Position | null
  /** Where the board was scrolled to, as `onPlace` last told. */
  place?: unknown
  onPlace?: (place: Position) => void
  busy?: boolean
  /** Without these the board is only to look at. */
  onPress?: (place: Position) => void
  onFlag?: (place: Position) => void
  onChord?: (place: Position) => void
  onHint?: () => void
}

const range = ([from, to]: readonly [number, number]): number[] =>
  Array.from({ length: to - from }, (_, index) => from + index)

const ignore = (): void => {}

export function Board(props: BoardProps): ReactNode {
  const {
    view,
    highlights = NO_HIGHLIGHTS,
    goTo,
    odds,
    pointer,
    busy,
    onPress = ignore,
    onFlag = ignore,
    onChord = ignore,
    onHint = ignore,
  } = props
  const { rows, cols, cells } = view
  const grid = useRef<HTMLDivElement>(null)
  const { size, height, rowSpan, colSpan, show } = useViewport(grid, rows, cols)
  const first = usePlace(grid, size, props.place, props.onPlace)
  const [aim, setCursor] = useState<Position>({ row: Math.ceil(first.row), col: Math.ceil(first.col) })
  const cursor = { row: Math.min(aim.row, rows - 1), col: Math.min(aim.col, cols - 1) }
  const parts = new Map(highlights.map((each) => [cellId(each), each.part]))
  const drawnRows = range(rowSpan)
  const drawnCols = range(colSpan)
  const handlers = usePointer({
    onPress(place) {
      setCursor(place)
      onPress(place)
    },
    onFlag,
    onChord,
  })

  useEffect(() => {
    const last = highlights.at(-1)
    if (!goTo || !last) return
    setCursor({ row: last.row, col: last.col })
    for (const place of highlights) show(place)
    // The card holds the sentence that goes with them too.
    grid.current!.closest('.card')!.scrollIntoView({ block: 'nearest' })
  }, [highlights, goTo, show])

  const isInside = pointer && pointer.row >= 0 && pointer.row < rows && pointer.col >= 0 && pointer.col < cols
  const [pointedRow, pointedCol] = isInside ? [Math.floor(pointer.row), Math.floor(pointer.col)] : []
  useEffect(() => {
    if (pointedRow !== undefined) show({ row: pointedRow, col: pointedCol! })
  }, [pointedRow, pointedCol, show])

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
        style={{ '--cell': `${size}px`, maxHeight: height } as CSSProperties}
        role="grid"
        tabIndex={0}
        aria-label="Minefield"
        aria-describedby={props.onPress && 'minesweeper-help'}
        aria-readonly={!props.onPress}
        aria-rowcount={rows}
        aria-colcount={cols}
        aria-busy={busy}
        aria-activedescendant={
          drawnRows.includes(cursor.row) && drawnCols.includes(cursor.col) ? cellId(cursor) : undefined
        }
        data-status={view.status}
        onKeyDown={onKeyDown}
        data-rapid
        {...handlers}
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
                  oddsOnFlag={props.oddsOnFlags === true}
                  highlight={parts.get(cellId({ row, col }))}
                  active={row === cursor.row && col === cursor.col}
                />
              ))}
            </div>
          ))}
          {isInside && (
            <div className="pointer" aria-hidden="true" style={{ top: pointer.row * size, left: pointer.col * size }} />
          )}
        </div>
      </div>
    </div>
  )
}
