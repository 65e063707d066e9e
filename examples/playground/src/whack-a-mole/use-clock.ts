import type { WhackAMoleStore } from '@parlor/whack-a-mole'
import { type Clock, createClock } from '@parlor/whack-a-mole/clock'
import { useEffect, useMemo, useReducer } from 'react'

/** A clock that renders again when it starts or pauses, and that pauses whenever the game leaves the player's sight. */
export function useClock(store: WhackAMoleStore): Clock {
  const [, render] = useReducer((renders: number) => renders + 1, 0)
  const clock = useMemo((): Clock => {
    const inner = createClock(store)
    const thenRender = (act: () => void) => (): void => {
      act()
      render()
    }
    return { ...inner, start: thenRender(inner.start), pause: thenRender(inner.pause) }
  }, [store])

  useEffect(() => {
    const pauseIfHidden = (): unknown => document.hidden && clock.pause()
    const pauseIfCovered = (): unknown => document.querySelector('dialog[open]') && clock.pause()
    document.addEventListener('visibilitychange', pauseIfHidden)
    addEventListener('focusin', pauseIfCovered)
    // Pausing ticks to now, so the save holds the moment at which the page was left.
    addEventListener('pagehide', clock.pause)
    return () => {
      document.removeEventListener('visibilitychange', pauseIfHidden)
      removeEventListener('focusin', pauseIfCovered)
      removeEventListener('pagehide', clock.pause)
      clock.pause()
    }
  }, [clock])

  return clock
}
