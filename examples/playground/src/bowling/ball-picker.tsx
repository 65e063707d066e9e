import './ball-picker.css'
import type { BallInput, NextBall, Pin, Refusal } from '@parlor/bowling'
import { type KeyboardEvent, type MouseEvent, type ReactNode, useRef, useState } from 'react'
import { useSetting } from '../shared/use-setting'
import { Segmented, Switch } from '../ui/fields'
import { Keypad } from './keypad'
import { PinDeck } from './pin-deck'

/** What the card would show for a ball, or why the rules refuse it. */
export type Trial = (ball: BallInput) => { pins: number; mark: string; split: boolean } | Refusal

export interface PickerProps {
  pins: readonly Pin[]
  next: NextBall
  tryBall: Trial
  onBall: (ball: BallInput) => void
  /** Turns the switch for a foul on or off. */
  onFoul: () => void
}

/** A key that is pressed again within this time was pressed twice. */
const DOUBLE_MS = 500

/** Enters one ball, by count or on the pin deck. It knows no rules: `tryBall` says what is legal. */
export function BallPicker({ pins, next, tryBall, onBall }: Omit<PickerProps, 'onFoul'>): ReactNode {
  const [entry, setEntry] = useSetting('bowling.entry', ['count', 'deck'])
  // The switches belong to one ball, so any change of the game turns them off.
  const off = { next, foul: false, wantsSplit: false }
  const [set, setSwitches] = useState(off)
  const { foul, wantsSplit } = set.next === next ? set : off
  const canSplit =
    entry === 'count' && next.counts.some((count) => 'mark' in tryBall({ pins: count, foul, split: true }))
  const split = wantsSplit && canSplit
  const extras = { ...(foul && { foul }), ...(split && { split }) }

  // A ball changes what its button means: a spare, or the next bowler's ball. Only two counts in one frame, such as 4
  // and 4, are meant to come from two quick presses.
  const last = useRef({ button: null as Element | null, at: 0 })
  function guardPress(event: MouseEvent): void {
    const button = (event.target as Element).closest('.key, .deck .primary')
    const { detail, timeStamp } = event
    const isAgain = detail === 0 ? timeStamp - last.current.at < DOUBLE_MS : detail > 1
    const isSameCount = button?.matches('.key:not(.clears)') && next.ball > 0
    if (button && button === last.current.button && isAgain && !isSameCount) event.stopPropagation()
    else last.current = { button, at: timeStamp }
  }
  const guardHeldKey = (event: KeyboardEvent): unknown =>
    event.repeat && event.key === 'Enter' && event.preventDefault()

  const Picker = entry === 'count' ? Keypad : PinDeck
  return (
    <div className="ball-picker" onClickCapture={guardPress} onKeyDownCapture={guardHeldKey}>
      <Picker
        pins={pins}
        next={next}
        tryBall={(ball) => tryBall({ ...ball, ...extras })}
        onBall={(ball) => onBall({ ...ball, ...(ball.foul ? {} : extras) })}
        onFoul={() => setSwitches({ next, foul: !foul, wantsSplit })}
      />
      <div className="row spread">
        <Segmented
          label="Enter balls by"
          value={entry}
          options={{ count: 'Count', deck: 'Pin deck' }}
          onChange={setEntry}
        />
        <div className="row">
          {entry === 'count' && (
            <Switch
              label="Split"
              checked={split}
              disabled={!canSplit}
              onChange={(wantsSplit) => setSwitches({ next, foul, wantsSplit })}
            />
          )}
          <Switch label="Foul" checked={foul} onChange={(foul) => setSwitches({ next, foul, wantsSplit })} />
        </div>
      </div>
    </div>
  )
}
