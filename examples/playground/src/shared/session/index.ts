import { useSyncExternalStore } from 'react'
import { readShelf } from '../shelf'
import { holdGame } from './current-game'
import { createInfo } from './info'
import { logEvent } from './log'
import { createReplacing } from './replacing'
import { createSaving } from './saving'
import { followOtherTabs } from './tabs'
import type { AnyStore, Kind, Session, SessionInfo } from './types'

export type { Kind, LogEntry, Session, SessionInfo } from './types'

function openSession<GameStore extends AnyStore>(name: string, kinds: readonly Kind<GameStore>[]): Session<GameStore> {
  const info = createInfo()
  const game = holdGame(kinds, {
    onMove: () => saving.save(),
    onEvent: (event, sentence) => logEvent(info, event, sentence),
  })
  const saving = createSaving(name, game, info)
  const replacing = createReplacing(name, game, saving, info)

  saving.takeUp(false)
  if (!info.get().damage) saving.takeUpNotes()
  info.update({ shelf: readShelf(name), log: [] })
  followOtherTabs(name, saving, info)

  return {
    name,
    get store() {
      return game.store
    },
    get engine() {
      return game.kind.engine
    },
    get secrets() {
      return game.kind.engine.isOver(game.store.getState()) ? [] : (game.kind.secrets ?? [])
    },
    ...replacing,
    startAfresh: () => replacing.replace(kinds[0]!.fresh),
    note: (notes) => saving.saveNotes({ ...info.get().notes, ...notes }),
    dismissDamage: () => info.update({ damage: null }),
    getInfo: info.get,
    subscribe: info.subscribe,
  }
}

/** Returns a function that opens the session when first called. It then lasts as long as the page. */
export function defineSession<GameStore extends AnyStore>(
  name: string,
  ...kinds: [Kind<GameStore>, ...Kind<GameStore>[]]
): () => Session<GameStore> {
  let session: Session<GameStore> | undefined
  return () => {
    session ??= openSession(name, kinds)
    opened.set(name, session)
    return session
  }
}

const opened = new Map<string, Session>()

/** A game's session, if its screen has opened it. */
export function findSession(name: string): Session | undefined {
  return opened.get(name)
}

export function useSessionInfo(session: Session): SessionInfo {
  return useSyncExternalStore(session.subscribe, session.getInfo)
}
