import { explain } from '../faults'
import { hasPlay, type Notes, shelve } from '../shelf'
import { read, readJson, write } from '../storage'
import type { CurrentGame } from './current-game'
import type { Info } from './info'
import type { AnyStore } from './types'

/** A game and its notes in the browser's storage. */
export interface Saving {
  readonly save: () => void
  /**
   * Takes up the game in storage, if it has changed. A load that fails changes nothing, and a damaged save stays until
   * there is a move.
   */
  readonly takeUp: (following: boolean) => void
  readonly saveNotes: (notes: Notes) => void
  readonly takeUpNotes: () => void
}

export const notesKey = (name: string): string => `${name}.notes`

export function createSaving<GameStore extends AnyStore>(
  name: string,
  game: CurrentGame<GameStore>,
  info: Info,
): Saving {
  const readNotes = (): Notes => ({ ...Object(readJson(notesKey(name))) })
  /** What this tab last read from storage or wrote to it. */
  let seen: string | null = null

  return {
    save() {
      // A tab that was asleep has not heard of another's moves, and must not bury them.
      const theirs = read(name) !== seen && Object(readJson(name))
      if (Array.isArray(theirs.actions) && hasPlay(theirs))
        shelve(name, { record: theirs, notes: readNotes(), over: false })
      seen = JSON.stringify(game.store.save())
      info.update({ unsaved: !write(name, seen), following: false })
    },
    takeUp(following) {
      const text = read(name)
      if (text === null || text === seen) return
      seen = text
      try {
        const data: unknown = JSON.parse(text)
        const next = game.storeFor(data)
        let isNew = next !== game.store
        info.update({ following })
        game.change(() => {
          if (next.catchUp(data) === 'loaded') isNew = true
          return next
        })
        info.update({ notes: readNotes(), ...(isNew && { gameNumber: info.get().gameNumber + 1, log: [] }) })
      } catch (error) {
        info.update({ damage: { text, reason: explain(error) } })
      }
    },
    saveNotes(notes) {
      write(notesKey(name), JSON.stringify(notes))
      info.update({ notes })
    },
    takeUpNotes: () => info.update({ notes: readNotes() }),
  }
}
