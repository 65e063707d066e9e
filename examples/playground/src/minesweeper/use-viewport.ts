import type { Position } from '@parlor/minesweeper'
import { type RefObject, useCallback, useLayoutEffect, useState } from 'react'

const CELL_PX = { mouse: 20, min: 26, max: 52 }
/** What an upright phone needs of its height for the counters, a hint's sentence and the tools. */
const AROUND_PX = 240
/** A side of up to this many cells is drawn whole. A longer one is drawn only where it can be seen. */
const WHOLE = 32
/** What is drawn begins and ends at a multiple of this, so that most scrolling redraws nothing. */
const BLOCK = 6

type Span = readonly [from: number, to: number]

interface Viewport {
  /** The side of a cell, in pixels. */
  size: number
  /** The most that the scroller may take of the window's height, in pixels. */
  height: number
  rowSpan: Span
  colSpan: Span
  /** Scrolls the least that brings a cell and its neighbours into sight. */
  show: (place: Position) => void
}

function span(cells: number, size: number, scrolled: number, extent: number): Span {
  if (cells <= WHOLE) return [0, cells]
  const from = Math.floor((scrolled / size - 1) / BLOCK) * BLOCK
  const to = Math.ceil(((scrolled + extent) / size + 1) / BLOCK) * BLOCK
  return [Math.max(0, from), Math.min(cells, to)]
}

const within = ([from, to]: Span, cells: number): Span => [Math.min(from, cells), Math.min(to, cells)]

/** The side of a cell. A board that is too wide ends near the middle of one, which shows that it scrolls. */
function cellSize(rows: number, cols: number, width: number, height: number): number {
  const across = Math.floor(width / cols)
  if (across >= CELL_PX.min) return Math.max(CELL_PX.min, Math.min(CELL_PX.max, across, Math.floor(height / rows)))
  if (across >= CELL_PX.mouse && matchMedia('(pointer: fine)').matches) return across
  const offMiddle = (size: number): number => Math.abs(((width / size) % 1) - 0.5)
  return [0, 1, 2, 3].map((more) => CELL_PX.min + more).sort((a, b) => offMiddle(a) - offMiddle(b))[0]!
}

/** Fits the cells to a scrolling element, and says which of them to draw: a board may have a million. */
export function useViewport(scroller: RefObject<HTMLElement | null>, rows: number, cols: number): Viewport {
  const [seen, setSeen] = useState<Omit<Viewport, 'show'>>({
    size: CELL_PX.min,
    height: 0,
    rowSpan: [0, 0],
    colSpan: [0, 0],
  })

  useLayoutEffect(() => {
    const element = scroller.current!
    function measure(): void {
      const width = element.parentElement!.clientWidth
      const isUpright = innerWidth < 560 && innerHeight > innerWidth
      const room = Math.min(innerHeight * 0.7, innerHeight - (isUpright ? AROUND_PX : 0))
      const size = cellSize(rows, cols, width, room * 0.97)
      // One that is too tall ends on half a cell too.
      const height = rows * size <= room ? room : (Math.max(2, Math.floor(room / size - 0.5)) + 0.5) * size
      const rowSpan = span(rows, size, element.scrollTop, height)
      const next = { size, height, rowSpan, colSpan: span(cols, size, element.scrollLeft, width) }
      setSeen((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next))
    }
    measure()
    element.addEventListener('scroll', measure, { passive: true })
    addEventListener('resize', measure)
    return () => {
      element.removeEventListener('scroll', measure)
      removeEventListener('resize', measure)
    }
  }, [scroller, rows, cols])

  const { size } = seen
  const show = useCallback(
    ({ row, col }: Position) => {
      const element = scroller.current!
      const nearest = (cell: number, scrolled: number, extent: number): number =>
        Math.min((cell - 1) * size, Math.max(scrolled, (cell + 2) * size - extent))
      element.scrollTop = nearest(row, element.scrollTop, element.clientHeight)
      element.scrollLeft = nearest(col, element.scrollLeft, element.clientWidth)
    },
    [scroller, size],
  )
  // What was measured is of the last board, until the effect has seen this one.
  return { ...seen, rowSpan: within(seen.rowSpan, rows), colSpan: within(seen.colSpan, cols), show }
}
