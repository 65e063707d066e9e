import type { MinesweeperStore, MinesweeperView } from '@parlor/minesweeper'
import { type ReactNode, useMemo } from 'react'
import { useTicker } from '../shared/use-ticker'

/** The time for an action's `at`. It goes on from the game's latest move, so time away from the page is not counted. */
export function useStopwatch(store: MinesweeperStore, gameNumber: number): () => number {
  return useMemo(() => {
    const origin = performance.now() - (store.getState().latestAt ?? 0)
    return () => Math.floor(performance.now() - origin)
  }, [store, gameNumber])
}

export function formatTime(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000))
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

export function Timer({ view, now }: { view: MinesweeperView; now: () => number }): ReactNode {
  const since = view.status === 'playing' ? view.startedAt : null
  useTicker(since !== null, 250)
  return <span role="timer">{formatTime(since === null ? view.elapsed : now() - since)}</span>
}
