import type { SessionInfo } from './types'

/** A {@link SessionInfo} that React can subscribe to. */
export interface Info {
  readonly get: () => SessionInfo
  readonly update: (change: Partial<SessionInfo>) => void
  readonly subscribe: (notify: () => void) => () => void
}

export function createInfo(): Info {
  const listeners = new Set<() => void>()
  let info: SessionInfo = {
    gameNumber: 0,
    notes: {},
    shelf: [],
    following: false,
    log: [],
    damage: null,
    unsaved: false,
  }
  return {
    get: () => info,
    update(change) {
      info = { ...info, ...change }
      for (const notify of listeners) notify()
    },
    subscribe(notify) {
      listeners.add(notify)
      return () => listeners.delete(notify)
    },
  }
}
