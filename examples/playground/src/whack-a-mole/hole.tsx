import type { HitEvent, MissEvent, Mole } from '@parlor/whack-a-mole'
import { memo, type ReactNode, useState } from 'react'
import { Burrow, type Look, MoleArt } from './art'

interface HoleProps {
  hole: number
  mole: Mole | null
  /** The latest whack here. */
  blow: HitEvent | MissEvent | undefined
  onWhack: (hole: number) => void
}

function lookOf({ avoid, hitsLeft, kind }: Mole): Look {
  if (avoid) return 'bomb'
  return hitsLeft > 1 ? 'armoured' : kind === 'golden' ? 'golden' : 'mole'
}

function caption({ type, scored }: HitEvent | MissEvent): string {
  if (scored !== 0) return scored > 0 ? `+${scored}` : `−${-scored}`
  return type === 'hit' ? 'Clang!' : 'Miss'
}

export const Hole = memo(function Hole({ hole, mole, blow, onWhack }: HoleProps): ReactNode {
  // A mole that has left is still drawn while it sinks.
  const [last, setLast] = useState(mole)
  if (mole && mole !== last) setLast(mole)
  const dazed = !mole && blow?.type === 'hit' && blow.id === last?.id && blow.hitsLeft === 0

  return (
    <button
      type="button"
      className="hole"
      aria-label={`Hole ${hole + 1}: ${mole ? mole.kind : 'empty'}${mole?.avoid ? ', avoid' : ''}`}
      // A whack lands on the press, not the release. A click with a `detail` of 0 is the keyboard's.
      onPointerDown={(event) => event.button === 0 && onWhack(hole)}
      onClick={(event) => event.detail === 0 && onWhack(hole)}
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
