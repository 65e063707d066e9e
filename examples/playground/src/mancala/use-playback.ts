import type { MancalaAction, MancalaEvent } from '@parlor/mancala'
import { useEffect, useState } from 'react'
import { useMedia } from '../shared/use-media'
import { type Beat, beatsOf } from './beats'
import { type AnyState, type AnyStore, isTimed, stateOf } from './engines'

interface Playback {
  /** Makes a move. The store has it at once, and the screen catches up beat by beat. */
  play: (action: MancalaAction) => void
  /** The events of the move that led here. */
  events: readonly MancalaEvent[]
  /** What to draw, or `null` once the board is at rest. */
  beat: Beat | null
}

interface Move {
  state: AnyState
  events: readonly MancalaEvent[]
  beats: readonly Beat[]
}

export function usePlayback(store: AnyStore): Playback {
  const reducedMotion = useMedia('(prefers-reduced-motion: reduce)')
  const [latest, setMove] = useState<Move | null>(null)
  // An undo, a load or a new game cuts the animation short.
  const move = latest?.state === stateOf(store) ? latest : null
  if (latest && !move) setMove(null)
  const beat = move?.beats[0] ?? null

  useEffect(() => {
    if (!beat) return
    const timer = setTimeout(() => setMove((last) => last && { ...last, beats: last.beats.slice(1) }), beat.ms)
    return () => clearTimeout(timer)
  }, [beat])

  function play(action: MancalaAction): void {
    const before = stateOf(store)
    const at = Date.now()
    const result = isTimed(store) ? store.dispatch({ type: 'play', action, at }) : store.dispatch(action)
    if (!result.ok) return
    const events = result.events.filter((event) => event.type !== 'gameOver') as MancalaEvent[]
    const beats = reducedMotion ? [] : beatsOf(before.pits, events)
    // No one can move while stones are in the air, so the next clock starts when they have landed.
    if (isTimed(store) && beats.length > 0 && !store.getView().outcome) {
      store.dispatch({ type: 'resume', at: beats.reduce((time, { ms }) => time + ms, at) })
    }
    setMove({ state: stateOf(store), events, beats })
  }

  return { play, events: move?.events ?? [], beat }
}
