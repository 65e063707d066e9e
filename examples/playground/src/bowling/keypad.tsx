import type { KeyboardEvent, ReactNode } from 'react'
import { Button } from '../ui/button'
import type { PickerProps } from './ball-picker'
import { MARK_NAMES } from './marks'

/** A key for each count. With the focus on any of them, a digit, `X`, `/` or `-` can also be typed. */
export function Keypad({ pins, next, tryBall, onBall }: PickerProps): ReactNode {
  const rack = pins.reduce((sum, { value }) => sum + value, 0)
  const keys = Array.from({ length: rack + 1 }, (_, count) => {
    const trial = next.counts.includes(count) && tryBall({ pins: count })
    return { count, mark: trial && 'mark' in trial ? trial.mark : null }
  })

  function type(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return
    const typed = event.key.toUpperCase()
    const key = keys.findLast(({ count, mark }) => mark && (typed === String(count) || typed === mark))
    if (!key) return
    event.preventDefault()
    onBall({ pins: key.count })
  }

  return (
    <fieldset className="keypad lane" aria-label="Pins knocked down" onKeyDown={type}>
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
            {clears ? mark : count}
          </Button>
        )
      })}
    </fieldset>
  )
}
