import type { Position } from '@parlor/minesweeper'
import { type DOMAttributes, type SyntheticEvent, useEffect, useRef } from 'react'

const LONG_PRESS_MS = 400
const SLIP_PX = 10

function placeOf({ target }: SyntheticEvent): Position | null {
  const cell = (target as Element).closest<HTMLElement>('[data-col]')
  return cell && { row: Number(cell.dataset.row), col: Number(cell.dataset.col) }
}

/** Handlers for the whole board, which tell a click from a right-click and a long press. */
export function usePointer(
  onPress: (place: Position) => void,
  onFlag: (place: Position) => void,
): DOMAttributes<HTMLElement> {
  const press = useRef({ x: 0, y: 0, timer: 0, flagged: false })
  const cancel = (): void => clearTimeout(press.current.timer)
  useEffect(() => () => clearTimeout(press.current.timer), [])

  // Some phones raise a context menu on a long press too, before or after the timer. Either way it is one flag.
  function flagOnce(place: Position): void {
    cancel()
    if (!press.current.flagged) onFlag(place)
    press.current.flagged = true
  }

  return {
    onPointerDown(event) {
      cancel()
      const place = placeOf(event)
      const held = place && event.pointerType !== 'mouse'
      const timer = held ? window.setTimeout(() => flagOnce(place), LONG_PRESS_MS) : 0
      press.current = { x: event.clientX, y: event.clientY, timer, flagged: false }
    },
    onPointerMove({ clientX, clientY }) {
      if (Math.hypot(clientX - press.current.x, clientY - press.current.y) > SLIP_PX) cancel()
    },
    onPointerUp: cancel,
    onPointerCancel: cancel,
    onContextMenu(event) {
      event.preventDefault()
      const place = placeOf(event)
      if (place) flagOnce(place)
    },
    onClick(event) {
      const place = placeOf(event)
      // A screen reader's click comes with no press before it, and a `detail` of 0.
      if (place && (!press.current.flagged || event.detail === 0)) onPress(place)
    },
  }
}
