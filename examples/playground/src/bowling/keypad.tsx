import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { Button } from '../ui/button'
import type { PickerProps } from './ball-picker'
import { MARK_NAMES } from './marks'

/** How long a typed 1 waits to become 10 or more. */
const SECOND_DIGIT_MS = 1500

/** A key for each count. With the focus on any of them, a count, `X`, `/`, `-` or `F` can also be typed. */
export function Keypad({ pins, next, tryBall, onBall, onFoul }: PickerProps): ReactNode {
  const rack = pins.reduce((sum, { value }) => sum + value, 0)
  const keys = Array.from({ length: rack + 1 }, (_, count) => {
    const trial = next.counts.includes(count) && tryBall({ pins: count })
    return { count, mark: trial && 'mark' in trial ? trial.mark : null }
  })

  // What has been typed at this ball and not bowled: a 1 that waits, or a count that is refused.
  const [held, setHeld] = useState({ next, text: '', refused: false })
  const typed = held.next === next ? held.text : ''
  const waiting = typed === '1' && !held.refused
  const hold = (text: string, refused = false): void => setHeld({ next, text, refused })

  function bowl(text: string): void {
    const key = keys.findLast(({ count, mark }) => mark && (text === String(count) || text === mark))
    hold(key ? '' : text, !key)
    if (key) onBall({ pins: key.count })
  }

  function take(key: string): void {
    if (key === '1' && keys.some(({ count, mark }) => mark && count >= 10)) hold(key)
    else if (key !== 'F') bowl(key)
    else {
      hold('')
      // Only in five-pin do a foul's pins count, so there they are typed next.
      if (rack === pins.length) onBall({ foul: true })
      else onFoul()
    }
  }

  // A key that ends one ball and is also the next must be taken at the pins that the first leaves.
  const pad = useRef<HTMLFieldSetElement>(null)
  const latest = useRef({ take, bowl })
  latest.current = { take, bowl }

  useEffect(() => {
    if (!waiting) return
    const timer = setTimeout(() => latest.current.bowl('1'), SECOND_DIGIT_MS)
    // Whatever is pressed next, such as Save or another key, comes after this ball.
    const settle = (): void => flushSync(() => latest.current.bowl('1'))
    addEventListener('click', settle, { capture: true, once: true })
    return () => {
      clearTimeout(timer)
      removeEventListener('click', settle, { capture: true })
    }
  }, [waiting, held])

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return
    const key = event.key.toUpperCase()
    const isBall = /^[\dX/F-]$/.test(key)
    if (!isBall && !(waiting && ['ENTER', ' ', 'BACKSPACE'].includes(key))) return
    event.preventDefault()
    if (!waiting) take(key)
    else if (key === 'BACKSPACE') hold('')
    else if (/\d/.test(key) && Number(typed + key) <= rack) bowl(typed + key)
    else {
      flushSync(() => bowl(typed))
      if (isBall && keys[1]!.mark && pad.current) latest.current.take(key)
    }
  }

  return (
    <fieldset ref={pad} className="keypad lane" aria-label="Pins knocked down" onKeyDown={onKeyDown}>
      {keys.map(({ count, mark }) => {
        const clears = mark === 'X' || mark === '/'
        return (
          <Button
            key={count}
            className={clears ? 'key clears' : 'key'}
            aria-label={clears ? `${count}, ${MARK_NAMES[mark]}` : undefined}
            disabled={!mark}
            onClick={() => onBall({ pins: count })}
          >
            {/* In no-tap a 9 is a strike too, and keeps its number. */}
            {clears && count === next.pinsLeft ? mark : count}
          </Button>
        )
      })}
      <p className="typed" aria-live="polite">
        {waiting ? '1… type the next digit, or Enter' : typed && `${typed} cannot be bowled now.`}
      </p>
      <p className="typing-hint">
        <span>To type the balls, Tab to these keys first</span>
        <span>Type a count, X, /, - or F</span>
      </p>
    </fieldset>
  )
}
