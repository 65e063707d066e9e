import type { Store, Tagged } from '@parlor/core'
import { useSyncExternalStore } from 'react'
import { explain } from './faults'
import { read, write } from './storage'

const LOG_LENGTH = 60

/** The part of any game's store that saving and the inspector need. */
type AnyStore = Pick<Store<unknown, Tagged, Tagged, unknown, unknown>, 'subscribe' | 'onAny' | 'load' | 'save'>

export interface LogEntry {
  readonly id: number
  readonly event: Tagged
}

export interface SessionInfo {
  /** Goes up with each new or loaded game, for what has to start afresh with it. */
  readonly gameNumber: number
  /** The latest events, newest first. */
  readonly log: readonly LogEntry[]
  /** Why the saved game could not be opened, until that is dismissed. */
  readonly damage: string | null
  /** Whether the browser refused the last save. */
  readonly unsaved: boolean
}

/** A store that is kept in the browser, with a log of its events. */
export interface Session<GameStore extends AnyStore = AnyStore> {
  readonly name: string
  readonly store: GameStore
  /** Runs a `reset` or `load` of the store. If that throws, the game and its log stay as they were. */
  readonly replace: (change: () => void) => void
  readonly dismissDamage: () => void
  readonly getInfo: () => SessionInfo
  readonly subscribe: (notify: () => void) => () => void
}

function openSession<GameStore extends AnyStore>(name: string, store: GameStore): Session<GameStore> {
  const listeners = new Set<() => void>()
  let info: SessionInfo = { gameNumber: 0, log: [], damage: null, unsaved: false }
  function update(change: Partial<SessionInfo>): void {
    info = { ...info, ...change }
    for (const notify of listeners) notify()
  }

  const saved = read(name)
  try {
    // A load that fails changes nothing, which leaves the fresh game that the store came with.
    if (saved !== null) store.load(JSON.parse(saved))
  } catch (error) {
    update({ damage: explain(error) })
  }

  // A subscriber is also called at once. Skipping that call leaves a damaged save alone until there is a game to keep.
  let subscribed = false
  store.subscribe(() => subscribed && update({ unsaved: !write(name, JSON.stringify(store.save())) }))
  subscribed = true

  let id = 0
  store.onAny((event) => update({ log: [{ id: id++, event }, ...info.log.slice(0, LOG_LENGTH - 1)] }))

  return {
    name,
    store,
    replace(change) {
      change()
      update({ gameNumber: info.gameNumber + 1, log: [], damage: null })
    },
    dismissDamage: () => update({ damage: null }),
    getInfo: () => info,
    subscribe(notify) {
      listeners.add(notify)
      return () => listeners.delete(notify)
    },
  }
}

/** Returns a function that opens the session when first called. It then lasts as long as the page. */
export function defineSession<GameStore extends AnyStore>(
  name: string,
  fresh: () => GameStore,
): () => Session<GameStore> {
  let session: Session<GameStore> | undefined
  return () => {
    session ??= openSession(name, fresh())
    return session
  }
}

export function useSessionInfo(session: Session): SessionInfo {
  return useSyncExternalStore(session.subscribe, session.getInfo)
}
