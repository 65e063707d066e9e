import { randomSeed } from '@parlor/core'
import type { MancalaAction } from '@parlor/mancala'
import type { SearchResult } from '@parlor/mancala/ai'
import { useEffect, useEffectEvent, useMemo } from 'react'
import { useWorker } from '../shared/use-worker'
import type { Question } from './computer.worker'
import Computer from './computer.worker?worker&inline'
import type { AnyState } from './engines'
import { COMPUTER, type Opponent } from './seats'

/** Long enough to see whose turn it is. */
const PAUSE_MS = 500

/** Searches in a worker as soon as it is the computer's turn, and moves once the board is `still`. Returns any failure. */
export function useComputer(
  state: AnyState,
  opponent: Opponent,
  still: boolean,
  play: (action: MancalaAction) => void,
): string | null {
  const question = useMemo((): Question | null => {
    if (opponent === 'person' || state.outcome || state.turn !== COMPUTER) return null
    return { type: 'move', state, limits: { level: opponent, seed: randomSeed() } }
  }, [state, opponent])
  const answer = useWorker<Question, SearchResult>(Computer, question)
  const move = useEffectEvent(play)

  useEffect(() => {
    if (!answer?.ok || !still) return
    const timer = setTimeout(() => move(answer.value.action), PAUSE_MS)
    return () => clearTimeout(timer)
  }, [answer, still])

  return answer?.ok === false ? answer.message : null
}
