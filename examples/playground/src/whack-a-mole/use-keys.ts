import type { Clock } from '@parlor/whack-a-mole/clock'
import { useEffect } from 'react'

/** Keys by their place on the keyboard, whatever its layout: each list covers nine holes, row by row. */
const PADS = [
  [...'123456789'].map((digit) => `Digit${digit}`),
  [...'789456123'].map((digit) => `Numpad${digit}`),
  [...'QWEASDZXC'].map((letter) => `Key${letter}`),
]

const SCROLLING_KEYS = [' ', 'ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', 'Home', 'End']

/** Whacks and pauses from anywhere on the page but a dialog. */
export function useKeys(clock: Clock): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      // They would take the lawn out of sight. Space still presses a control that has the focus.
      const isOnControl = event.key === ' ' && (event.target as Element).matches('button, input')
      if (clock.isRunning() && SCROLLING_KEYS.includes(event.key) && !isOnControl) event.preventDefault()
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]'))
        return
      const hole = Math.max(...PADS.map((pad) => pad.indexOf(event.code)))
      if (hole >= 0) clock.whack(hole, { now: event.timeStamp })
      else if (event.key === 'Escape') clock.pause()
      else if (event.key.toLowerCase() === 'p') (clock.isRunning() ? clock.pause : clock.start)()
      else if (event.key === ' ' && !isOnControl && !clock.isRunning()) {
        event.preventDefault()
        clock.start()
      }
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [clock])
}
