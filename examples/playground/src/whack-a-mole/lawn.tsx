import './lawn.css'
import type { Mole } from '@parlor/whack-a-mole'
import type { Clock } from '@parlor/whack-a-mole/clock'
import type { ReactNode, Ref } from 'react'
import { Hole } from './hole'
import type { Blows } from './use-blows'

interface LawnProps {
  holes: readonly (Mole | null)[]
  blows: Blows
  /** Without it the lawn is only to look at. */
  onWhack?: Clock['whack'] | undefined
  ref?: Ref<HTMLFieldSetElement>
  children?: ReactNode
}

export function Lawn({ holes, blows, onWhack, ref, children }: LawnProps): ReactNode {
  return (
    <div className="lawn">
      <fieldset
        ref={ref}
        aria-label="Holes"
        tabIndex={-1}
        inert={!onWhack}
        data-rapid
        style={{ gridTemplateColumns: `repeat(${Math.ceil(Math.sqrt(holes.length))}, 1fr)` }}
      >
        {[...holes.entries()].map(([hole, mole]) => (
          <Hole key={hole} hole={hole} mole={mole} blow={blows[hole]} onWhack={onWhack} />
        ))}
      </fieldset>
      {children}
    </div>
  )
}
