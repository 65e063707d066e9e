import type { Engine, Store, Tagged } from '@parlor/core'
import { useSyncExternalStore } from 'react'
import { explain } from './faults'
import { type AnyRecord, type Notes, readShelf, type Shelved, writeShelf } from './shelf'
import { onWrite, read, readJson, write } from './storage'

const LOG_LENGTH = 60

/** The part of any game's store that saving and the inspector need. */
type AnyStore = Pick<
  Store<unknown, Tagged, Tagged, unknown, unknown>,
  'getState' | 'subscribe' | 'onAny' | 'load' | 'catchUp' | 'save' | 'undo' | 'canUndo'
>

/** An engine that a screen plays, and how to begin a game of it. */
export interface Kind<GameStore> {
  readonly engine: { readonly game: string; readonly isOver: (state: never) => boolean }
  readonly fresh: () => GameStore
  /** What to call the store's game in the list of replaced games. */
  readonly title: (store: GameStore) => string
}

export interface LogEntry {
  readonly id: number
  readonly event: Tagged
}

export interface SessionInfo {
  /** Goes up with each new or loaded game, for what has to start afresh with it. */
  readonly gameNumber: number
  /** They are saved, put aside and brought back with the game, and other tabs see them. */
  readonly notes: Notes
  /** The games that were replaced, latest first. */
  readonly shelf: readonly Shelved[]
  /** Whether another tab made the last move and this one has not been touched since. Its computer player must wait. */
  readonly following: boolean
  /** The latest events, newest first. */
  readonly log: readonly LogEntry[]
  /** A saved game that could not be opened, and why, until that is dismissed. */
  readonly damage: { readonly text: string; readonly reason: string } | null
  /** Whether the browser refused the last save. */
  readonly unsaved: boolean
}

/** A store that is kept in the browser and in step with other tabs, with a log of its events. */
export interface Session<GameStore extends AnyStore = AnyStore> {
  readonly name: string
  /** Another store only when the game is of another {@link Kind}, and then `gameNumber` changes too. */
  readonly store: GameStore
  readonly engine: Engine<unknown, Tagged, Tagged, unknown, unknown, unknown>
  /**
   * Runs a `reset` or `load` of the store, or takes the new store that `change` returns, and puts the old game on the
   * shelf. If `change` throws, nothing has changed.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: `reset` and `load` return nothing
  replace(change: () => GameStore | void, notes?: Notes): void
  /** Replaces the game with an untrusted record or state, of any of its kinds. Its notes say `loaded: true`. */
  readonly load: (data: unknown, notes?: Notes) => void
  readonly bringBack: (game: Shelved) => void
  readonly startAfresh: () => void
  /** Adds to the game's notes. */
  readonly note: (notes: Notes) => void
  readonly dismissDamage: () => void
  readonly getInfo: () => SessionInfo
  readonly subscribe: (notify: () => void) => () => void
}

const hasPlay = ({ actions, start }: AnyRecord): boolean => actions.length > 0 || start !== undefined

function openSession<GameStore extends AnyStore>(name: string, kinds: readonly Kind<GameStore>[]): Session<GameStore> {
  const notesKey = `${name}.notes`
  const readNotes = (): Notes => ({ ...Object(readJson(notesKey)) })
  const kindOf = (data: unknown): Kind<GameStore> =>
    kinds.find(({ engine }) => engine.game === Object(data).game) ?? kinds[0]!

  const listeners = new Set<() => void>()
  let info: SessionInfo = {
    gameNumber: 0,
    notes: {},
    shelf: readShelf(name),
    following: false,
    log: [],
    damage: null,
    unsaved: false,
  }
  function update(change: Partial<SessionInfo>): void {
    info = { ...info, ...change }
    for (const notify of listeners) notify()
  }

  let store: GameStore
  let stops: (() => void)[] = []
  /** What this tab last read from storage or wrote to it. */
  let seen: string | null = null
  /** While this is on, the store's changes are not the player's moves, and are not saved one by one. */
  let quiet = false
  let logged = 0

  function quietly<T>(work: () => T): T {
    const before = quiet
    quiet = true
    try {
      return work()
    } finally {
      quiet = before
    }
  }

  function shelve(game: Omit<Shelved, 'at'>): void {
    if (hasPlay(game.record)) writeShelf(name, [{ ...game, at: Date.now() }, ...readShelf(name)])
  }

  function save(): void {
    // A tab that was asleep has not heard of another's moves, and must not bury them.
    const theirs = read(name) !== seen && Object(readJson(name))
    if (Array.isArray(theirs.actions)) shelve({ record: theirs, notes: readNotes(), over: false })
    seen = JSON.stringify(store.save())
    update({ unsaved: !write(name, seen), following: false })
  }

  function adopt(next: GameStore): void {
    for (const stop of stops) stop()
    store = next
    stops = [
      quietly(() => store.subscribe(() => quiet || save())),
      store.onAny((event) => update({ log: [{ id: logged++, event }, ...info.log.slice(0, LOG_LENGTH - 1)] })),
    ]
  }

  /** A store of the data's kind: this session's own, if it is one. */
  const storeFor = (data: unknown): GameStore =>
    kindOf(data) === kindOf(store.getState()) ? store : kindOf(data).fresh()

  /** Takes up what is in storage. A load that fails changes nothing, and a damaged save stays until there is a move. */
  function follow(following: boolean): void {
    const text = read(name)
    if (text === null || text === seen) return
    seen = text
    try {
      const data: unknown = JSON.parse(text)
      const next = storeFor(data)
      update({ following })
      const isNew = quietly(() => next.catchUp(data)) === 'loaded' || next !== store
      if (next !== store) adopt(next)
      update({ notes: readNotes(), ...(isNew && { gameNumber: info.gameNumber + 1, log: [] }) })
    } catch (error) {
      update({ damage: { text, reason: explain(error) } })
    }
  }

  function setNotes(notes: Notes): void {
    write(notesKey, JSON.stringify(notes))
    update({ notes })
  }

  const replace: Session<GameStore>['replace'] = (change, notes = {}) => {
    const over = session.engine.isOver(store.getState())
    const old = { record: store.save(), notes: info.notes, over, title: kindOf(store.getState()).title(store) }
    const next = quietly(change)
    if (next && next !== store) adopt(next)
    // The notes go first, so that another tab never takes the new game with the old one's.
    setNotes(notes)
    save()
    shelve(old)
    update({ gameNumber: info.gameNumber + 1, log: [], damage: null })
  }

  function load(data: unknown, notes: Notes): void {
    replace(() => {
      const next = storeFor(data)
      next.load(data)
      return next
    }, notes)
  }

  const session: Session<GameStore> = {
    name,
    get store() {
      return store
    },
    get engine() {
      return kindOf(store.getState()).engine as Session['engine']
    },
    replace,
    load: (data, notes) => load(data, { ...notes, loaded: true }),
    bringBack(game) {
      // It leaves the shelf first, so that the game that takes its place there pushes no other off.
      const shelf = readShelf(name)
      writeShelf(
        name,
        shelf.filter((entry) => JSON.stringify(entry) !== JSON.stringify(game)),
      )
      try {
        load(game.record, { ...game.notes })
      } catch (error) {
        writeShelf(name, shelf)
        throw error
      }
    },
    startAfresh: () => replace(kinds[0]!.fresh),
    note: (notes) => setNotes({ ...info.notes, ...notes }),
    dismissDamage: () => update({ damage: null }),
    getInfo: () => info,
    subscribe(notify) {
      listeners.add(notify)
      return () => listeners.delete(notify)
    },
  }

  adopt(kinds[0]!.fresh())
  follow(false)
  update({ log: [], ...(!info.damage && { notes: readNotes() }) })
  onWrite((key, fromAfar) => {
    if (key === `${name}.replaced`) update({ shelf: readShelf(name) })
    else if (fromAfar && key === notesKey) update({ notes: readNotes() })
    else if (fromAfar && key === name) follow(true)
  })
  for (const type of ['focus', 'pageshow', 'pointerdown', 'keydown']) {
    const wake = (): void => {
      follow(false)
      if (info.following) update({ following: false })
    }
    addEventListener(type, wake, { capture: true })
  }
  return session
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
