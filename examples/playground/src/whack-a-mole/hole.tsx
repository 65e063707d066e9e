import type { Mole } from '@parlor/whack-a-mole'
import type { Clock } from '@parlor/whack-a-mole/clock'
import { memo, type PointerEvent, type ReactNode, useRef, useState } from 'react'
import { Burrow, type Look, MoleArt } from './art'
import type { Blow } from './use-blows'

interface HoleProps {
  hole: number
  mole: Mole | null
  /** The latest whack here. */
  blow: Blow | undefined
  onWhack: Clock['whack'] | undefined
}

/** A finger that moves further than this was scrolling. */
const SWIPE_PX = 12

export function lookOf({ avoid, hitsLeft, kind }: Pick<Mole, 'avoid' | 'hitsLeft' | 'kind'>): Look {
  if (avoid) return 'bomb'
  return hitsLeft > 1 ? 'armoured' : kind === 'golden' ? 'golden' : 'mole'
}

function caption(blow: Blow): string {
  const { scored } = blow
  if (scored !== 0) return scored > 0 ? `+${scored}` : `−${-scored}`
  if (blow.type === 'miss') return 'Miss'
  return blow.avoid ? 'Boom!' : 'Clang!'
}

export const Hole = memo(function Hole({ hole, mole, blow, onWhack }: HoleProps): ReactNode {
  // A mole that has left is still drawn while it sinks.
  const [last, setLast] = useState(mole)
  if (mole && mole !== last) setLast(mole)
  const dazed = !mole && blow?.type === 'hit' && blow.id === last?.id && blow.hitsLeft === 0

  // A whack lands on the press. But a finger may be starting to scroll, so one that could only lose waits for the release.
  const finger = useRef<PointerEvent | null>(null)
  function onPress(event: PointerEvent): void {
    if (event.button !== 0) return
    if (event.pointerType !== 'mouse' && (!mole || mole.avoid)) finger.current = event
    else onWhack?.(hole, { now: event.timeStamp })
  }
  function onRelease({ type, clientX, clientY }: PointerEvent): void {
    const press = finger.current
    finger.current = null
    if (type === 'pointerup' && press && Math.hypot(clientX - press.clientX, clientY - press.clientY) <= SWIPE_PX) {
      onWhack?.(hole, { now: press.timeStamp })
    }
  }

  return (
    <button
      type="button"
      className="hole"
      aria-label={`Hole ${hole + 1}: ${mole ? mole.kind : 'empty'}${mole?.avoid ? ', avoid' : ''}`}
      onPointerDown={onPress}
      onPointerUp={onRelease}
      onPointerCancel={onRelease}
      // A click with a `detail` of 0 is the keyboard's.
      onClick={(event) => event.detail === 0 && onWhack?.(hole)}
    >
      <Burrow>
        {last && (
          <g key={last.id} className={mole ? 'mole up' : dazed ? 'mole dazed' : 'mole'}>
            <MoleArt look={lookOf(last)} dazed={dazed} />
          </g>
        )}
      </Burrow>
      {hole < 9 && <span className="hole-key">{hole + 1}</span>}
      {blow && (
        <span key={blow.at} className="blow" data-good={blow.type === 'hit' && !blow.avoid} aria-hidden="true">
          {caption(blow)}
        </span>
      )}
    </button>
  )
})
