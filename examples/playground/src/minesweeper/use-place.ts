import type { Position } from '@parlor/minesweeper'
import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react'

/** How long the board must be still before its place is told. */
const STILL_MS = 250

const distance = (value: unknown): number => (Number.isFinite(value) ? Math.max(0, value as number) : 0)

/**
 * Keeps a scrolling board at its place, counted in cells so that it holds at any cell size. It begins at `saved`, which
 * comes from storage, and returns that as a position.
 */
export function usePlace(
  scroller: RefObject<HTMLElement | null>,
  size: number,
  saved: unknown,
  onPlace: ((place: Position) => void) | undefined,
): Position {
  const [first] = useState(() => ({ row: distance(Object(saved).row), col: distance(Object(saved).col) }))
  const place = useRef(first)
  const tell = useEffectEvent(() => onPlace?.(place.current))

  useLayoutEffect(() => {
    scroller.current!.scrollTo(place.current.col * size, place.current.row * size)
  }, [scroller, size])

  useEffect(() => {
    const element = scroller.current!
    let timer: number | undefined
    function flush(): void {
      if (timer !== undefined) tell()
      clearTimeout(timer)
      timer = undefined
    }
    function onScroll(): void {
      place.current = { row: element.scrollTop / size, col: element.scrollLeft / size }
      clearTimeout(timer)
      timer = window.setTimeout(flush, STILL_MS)
    }
    element.addEventListener('scroll', onScroll, { passive: true })
    addEventListener('pagehide', flush)
    return () => {
      element.removeEventListener('scroll', onScroll)
      removeEventListener('pagehide', flush)
      flush()
    }
  }, [scroller, size])

  return first
}
