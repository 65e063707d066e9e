import type { MinesweeperView } from '@parlor/minesweeper'
import type { ReactNode } from 'react'
import { useTicker } from '../shared/use-ticker'

export function formatTime(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000))
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

export function Timer({ view, now }: { view: MinesweeperView; now: () => number }): ReactNode {
  const since = view.status === 'playing' ? view.startedAt : null
  useTicker(since !== null, 250)
  return <span role="timer">{formatTime(since === null ? view.elapsed : now() - since)}</span>
}
