import type { Position } from '@parlor/minesweeper'
import { type DOMAttributes, type SyntheticEvent, useEffect, useRef } from 'react'

const LONG_PRESS_MS = 400
const SLIP_PX = 10
const MIDDLE_BUTTON = 1
const LEFT_AND_RIGHT = 0b11

function placeOf({ target }: SyntheticEvent): Position | null {
  const cell = (target as Element).closest<HTMLElement>('[data-col]')
  return cell && { row: Number(cell.dataset.row), col: Number(cell.dataset.col) }
}

type Gestures = Readonly<Record<'onPress' | 'onFlag' | 'onChord', (place: Position) => void>>

/** Handlers for the whole board, which tell a click from a flag (right-click, long press) and a chord (middle, or both). */
export function usePointer({ onPress, onFlag, onChord }: Gestures): DOMAttributes<HTMLElement> {
  /** A press is `spent` once it has flagged or chorded, so that its click and its context menu do nothing more. */
  const press = useRef({ x: 0, y: 0, timer: 0, spent: false, chording: false })
  const cancel = (): void => clearTimeout(press.current.timer)
  useEffect(() => () => clearTimeout(press.current.timer), [])

  // Some phones raise a context menu on a long press too, before or after the timer. Either way it is one flag.
  function flagOnce(place: Position): void {
    cancel()
    if (!press.current.spent) onFlag(place)
    press.current.spent = true
  }

  return {
    onPointerDown(event) {
      cancel()
      const place = placeOf(event)
      const held = place && event.pointerType !== 'mouse'
      const timer = held ? window.setTimeout(() => flagOnce(place), LONG_PRESS_MS) : 0
      press.current = { x: event.clientX, y: event.clientY, timer, spent: false, chording: false }
    },
    // Pointer events tell of the first button only.
    onMouseDown(event) {
      if (event.button !== MIDDLE_BUTTON && (event.buttons & LEFT_AND_RIGHT) !== LEFT_AND_RIGHT) return
      // The middle button would begin to scroll.
      event.preventDefault()
      Object.assign(press.current, { spent: true, chording: true })
    },
    onMouseUp(event) {
      const place = placeOf(event)
      if (place && press.current.chording) onChord(place)
      press.current.chording = false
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
      if (place && (!press.current.spent || event.detail === 0)) onPress(place)
    },
  }
}
