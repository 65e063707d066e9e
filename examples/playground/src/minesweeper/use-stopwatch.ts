import type { MinesweeperStore } from '@parlor/minesweeper'
import { useEffect, useMemo } from 'react'
import type { Session } from '../shared/session'

/** How often the time is noted, in case the page ends without warning. */
const NOTE_MS = 5000

/** A game's time, for an action's `at`. It passes only while the board is in sight. */
export function useStopwatch(session: Session<MinesweeperStore>, gameNumber: number): () => number {
  const watch = useMemo(() => {
    let time = 0
    let since: number | null = null
    const isCurrent = (): boolean => session.getInfo().gameNumber === gameNumber

    function now(): number {
      if (since !== null) {
        const present = performance.now()
        time += present - since
        since = present
      }
      // Another tab may have got further.
      const noted = session.getInfo().notes.time
      time = Math.max(time, session.store.getState().latestAt ?? 0, Number.isFinite(noted) ? (noted as number) : 0)
      return Math.floor(time)
    }

    /** Keeps the time with the game, since its record has none after the last move. */
    function note(): void {
      if (isCurrent() && since !== null && session.store.getState().status === 'playing') session.note({ time: now() })
    }

    function run(inSight: boolean): void {
      note()
      now()
      since = inSight ? performance.now() : null
    }
    return { now, note, run }
  }, [session, gameNumber])

  useEffect(() => {
    const follow = (): void => watch.run(!document.hidden)
    const timer = setInterval(watch.note, NOTE_MS)
    const stop = session.beforeReplace(watch.note)
    follow()
    document.addEventListener('visibilitychange', follow)
    addEventListener('pagehide', watch.note)
    return () => {
      clearInterval(timer)
      stop()
      document.removeEventListener('visibilitychange', follow)
      removeEventListener('pagehide', watch.note)
      watch.run(false)
    }
  }, [watch, session])

  return watch.now
}
