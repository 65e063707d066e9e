import { useEffect, useLayoutEffect } from 'react'
import { type Session, useSessionInfo } from '../shared/session'
import { type AnyStore, isTimed } from './engines'

/** `setTimeout` fires at once past 2³¹ ms, and a loaded game can have a year on its clock. */
const LONGEST_WAIT_MS = 2 ** 31 - 1

/** Stops a running clock, unless the game is being played in another tab. By default it stops at the last time seen. */
function pause({ store, getInfo }: Session<AnyStore>, at?: number): void {
  if (!isTimed(store) || getInfo().following) return
  const { deadline, now } = store.getView()
  if (deadline !== null) store.dispatch({ type: 'pause', at: at ?? now! })
}

/**
 * Hosts a timed game: one timer for the loss on time, and a pause whenever the board goes out of sight. Times are from
 * `Date.now()`, which all tabs share.
 */
export function useClocks(session: Session<AnyStore>): void {
  const { gameNumber, following } = useSessionInfo(session)
  const { store } = session
  const deadline = isTimed(store) ? store.getView().deadline : null

  // A game that arrives with its clock running was saved some time ago, and that time is nobody's.
  useLayoutEffect(() => pause(session), [session, gameNumber])

  useEffect(() => {
    const stop = (): void => pause(session, Date.now())
    const listening = new AbortController()
    addEventListener('pagehide', stop, listening)
    document.addEventListener('visibilitychange', () => document.hidden && stop(), listening)
    const forget = session.beforeReplace(stop)
    return () => {
      listening.abort()
      forget()
      stop()
    }
  }, [session])

  useEffect(() => {
    if (following || deadline === null || deadline - Date.now() > LONGEST_WAIT_MS) return
    const timer = setTimeout(() => {
      if (isTimed(store) && store.getView().deadline === deadline) store.dispatch({ type: 'tick', at: deadline })
    }, deadline - Date.now())
    return () => clearTimeout(timer)
  }, [store, deadline, following])
}
