import type { Player } from '@parlor/mancala'
import type { ReactNode } from 'react'
import { useTicker } from '../shared/use-ticker'
import type { Clocks } from './engines'

/** `4:07`, rounded up, so that `0:00` is a loss. */
function minutesOf(ms: number): string {
  const seconds = Math.ceil(ms / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** The time that a player has left. The store hears of time only with a move, so the rest is counted here. */
export function ClockFace({ clocks, player, name }: { clocks: Clocks; player: Player; name: string }): ReactNode {
  const { deadline, remainingMs, now, inner } = clocks
  const isRunning = deadline !== null && inner.turn === player
  useTicker(isRunning, 100)
  const left = isRunning ? deadline - Math.min(Math.max(Date.now(), now!), deadline) : remainingMs[player]!
  return (
    <span role="timer" aria-label={`${name}’s time`}>
      {minutesOf(left)}
    </span>
  )
}
