import './lawn.css'
import type { HitEvent, MissEvent, WhackAMoleStore, WhackAMoleView } from '@parlor/whack-a-mole'
import type { Clock } from '@parlor/whack-a-mole/clock'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Icon } from '../ui/icon'
import { Hole } from './hole'
import { useKeys } from './use-keys'

interface LawnProps {
  store: WhackAMoleStore
  view: WhackAMoleView
  clock: Clock
}

function announce({ status, holes, round, score }: WhackAMoleView): string {
  if (status === 'break') return `Round ${round + 1} is over. Score ${score}.`
  return holes.flatMap((mole, hole) => (mole ? `${mole.avoid ? 'avoid ' : ''}${hole + 1}` : [])).join(', ')
}

export function Lawn({ store, view, clock }: LawnProps): ReactNode {
  const running = clock.isRunning()
  const lawn = useRef<HTMLFieldSetElement>(null)
  const resume = useRef<HTMLButtonElement>(null)
  const [blows, setBlows] = useState<Readonly<Record<number, HitEvent | MissEvent>>>({})
  useKeys(clock)

  useEffect(
    () =>
      store.onAny((event) => {
        if (event.type === 'hit' || event.type === 'miss') setBlows((last) => ({ ...last, [event.hole]: event }))
      }),
    [store],
  )

  useEffect(() => {
    const target = running ? lawn : resume
    target.current?.focus({ preventScroll: true })
    if (running) lawn.current?.scrollIntoView({ block: 'nearest' })
  }, [running])

  return (
    <div className="lawn">
      <fieldset
        ref={lawn}
        aria-label="Holes"
        tabIndex={-1}
        inert={!running}
        style={{ gridTemplateColumns: `repeat(${Math.ceil(Math.sqrt(view.holes.length))}, 1fr)` }}
      >
        {[...view.holes.entries()].map(([hole, mole]) => (
          // A pause hides the moles, or it would be a way to take aim.
          <Hole key={hole} hole={hole} mole={running ? mole : null} blow={blows[hole]} onWhack={clock.whack} />
        ))}
      </fieldset>
      <p className="visually-hidden" aria-live="assertive" aria-atomic="true">
        {running && announce(view)}
      </p>
      {!running && (
        <div className="paused">
          <h2>Paused</h2>
          <button ref={resume} type="button" className="button large" onClick={clock.start}>
            <Icon name="play" /> Resume
          </button>
        </div>
      )}
    </div>
  )
}
