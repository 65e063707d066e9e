import type { HitEvent, MissEvent, WhackAMoleStore } from '@parlor/whack-a-mole'
import { useEffect, useState } from 'react'

export type Blow = HitEvent | MissEvent

/** The latest whack on each hole. */
export type Blows = Readonly<Record<number, Blow | undefined>>

/** How long a whack's points are shown. */
export const BLOW_MS = 650

/** The whacks of the last moment. */
export function useBlows(store: WhackAMoleStore): Blows {
  const [blows, setBlows] = useState<Blows>({})
  useEffect(
    () =>
      store.onAny((event) => {
        if (event.type !== 'hit' && event.type !== 'miss') return
        const { hole } = event
        setBlows((last) => ({ ...last, [hole]: event }))
        setTimeout(() => setBlows((last) => (last[hole] === event ? { ...last, [hole]: undefined } : last)), BLOW_MS)
      }),
    [store],
  )
  return blows
}
