import './ball-picker.css'
import type { BallInput, NextBall, Pin, Refusal } from '@parlor/bowling'
import { type ReactNode, useState } from 'react'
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
}

/** Enters one ball, by count or on the pin deck. It knows no rules: `tryBall` says what is legal. */
export function BallPicker({ pins, next, tryBall, onBall }: PickerProps): ReactNode {
  const [entry, setEntry] = useSetting('bowling.entry', ['count', 'deck'])
  // The switches belong to one ball, so any change of the game turns them off.
  const off = { next, foul: false, wantsSplit: false }
  const [set, setSwitches] = useState(off)
  const { foul, wantsSplit } = set.next === next ? set : off
  const canSplit =
    entry === 'count' && next.counts.some((count) => 'mark' in tryBall({ pins: count, foul, split: true }))
  const split = wantsSplit && canSplit
  const extras = { ...(foul && { foul }), ...(split && { split }) }

  const Picker = entry === 'count' ? Keypad : PinDeck
  return (
    <div className="ball-picker">
      <Picker
        pins={pins}
        next={next}
        tryBall={(ball) => tryBall({ ...ball, ...extras })}
        onBall={(ball) => onBall({ ...ball, ...extras })}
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
