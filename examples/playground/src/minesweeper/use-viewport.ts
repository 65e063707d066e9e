import type { Position } from '@parlor/minesweeper'
import { type RefObject, useCallback, useLayoutEffect, useState } from 'react'

const CELL_PX = { min: 26, max: 52 }
/** A side of up to this many cells is drawn whole. A longer one is drawn only where it can be seen. */
const WHOLE = 32
/** What is drawn begins and ends at a multiple of this, so that most scrolling redraws nothing. */
const BLOCK = 6

type Span = readonly [from: number, to: number]

interface Viewport {
  /** The side of a cell, in pixels. */
  size: number
  rowSpan: Span
  colSpan: Span
  /** Scrolls the least that brings a cell into sight. */
  show: (place: Position) => void
}

function span(cells: number, size: number, scrolled: number, extent: number): Span {
  if (cells <= WHOLE) return [0, cells]
  const from = Math.floor((scrolled / size - 1) / BLOCK) * BLOCK
  const to = Math.ceil(((scrolled + extent) / size + 1) / BLOCK) * BLOCK
  return [Math.max(0, from), Math.min(cells, to)]
}

/** Fits the cells to a scrolling element, and says which of them to draw: a board may have a million. */
export function useViewport(scroller: RefObject<HTMLElement | null>, rows: number, cols: number): Viewport {
  const [seen, setSeen] = useState<Omit<Viewport, 'show'>>({ size: CELL_PX.min, rowSpan: [0, 0], colSpan: [0, 0] })

  useLayoutEffect(() => {
    const element = scroller.current!
    function measure(): void {
      const width = element.parentElement!.clientWidth
      const fit = Math.floor(Math.min(width / cols, (innerHeight * 0.68) / rows))
      // A board that is too wide ends on half a cell, which shows that it scrolls.
      const least =
        cols * CELL_PX.min > width ? Math.round(width / (Math.floor(width / CELL_PX.min) - 0.5)) : CELL_PX.min
      const size = Math.max(least, Math.min(CELL_PX.max, fit))
      const rowSpan = span(rows, size, element.scrollTop, innerHeight * 0.7)
      const next = { size, rowSpan, colSpan: span(cols, size, element.scrollLeft, width) }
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
      element.scrollTop = Math.min(row * size, Math.max(element.scrollTop, (row + 1) * size - element.clientHeight))
      element.scrollLeft = Math.min(col * size, Math.max(element.scrollLeft, (col + 1) * size - element.clientWidth))
    },
    [scroller, size],
  )
  return { ...seen, show }
}
