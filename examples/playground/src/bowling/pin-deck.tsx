import { type ReactNode, useState } from 'react'
import { Button } from '../ui/button'
import type { PickerProps } from './ball-picker'
import { MARK_NAMES } from './marks'
import { PinArt } from './pin-art'

/** The bowler picks the pins that stayed up. The count, and any split, follow from those. */
export function PinDeck({ pins, next, tryBall, onBall }: PickerProps): ReactNode {
  const [picked, setPicked] = useState({ next, standing: [] as readonly number[] })
  const standing = picked.next === next ? picked.standing : []
  const backRow = Math.max(...pins.map(({ row }) => row))
  const showsWorth = pins.some(({ value }) => value !== 1)
  const trial = tryBall({ standing })
  const legal = 'mark' in trial

  function toggle(pin: number): void {
    setPicked({
      next,
      standing: standing.includes(pin) ? standing.filter((other) => other !== pin) : [...standing, pin],
    })
  }

  return (
    <div className="deck">
      <fieldset className="lane" aria-label="Pins left standing">
        {pins.map(({ pin, value, row, column }) => (
          <Button
            key={pin}
            className="pin"
            style={{ gridRow: `${backRow - row + 1} / span 2`, gridColumn: column + 1 }}
            aria-label={showsWorth ? `Pin ${pin}, worth ${value}` : `Pin ${pin}`}
            aria-pressed={standing.includes(pin)}
            // After a bare count nobody knows which pins are up, so any may be picked.
            disabled={next.standing !== null && !next.standing.includes(pin)}
            onClick={() => toggle(pin)}
          >
            <svg viewBox="0 0 24 64" aria-hidden="true">
              <PinArt />
            </svg>
            <span>{showsWorth ? value : pin}</span>
          </Button>
        ))}
      </fieldset>
      <div>
        <p className={legal ? 'note' : 'error'} aria-live="polite">
          {legal ? (trial.split ? 'That leaves a split.' : 'Pick the pins that stayed up, then bowl.') : trial.message}
        </p>
        <Button className="button primary large" disabled={!legal} onClick={() => onBall({ standing })}>
          Bowl {legal && (Object.hasOwn(MARK_NAMES, trial.mark) ? `a ${MARK_NAMES[trial.mark]}` : trial.pins)}
        </Button>
      </div>
    </div>
  )
}
