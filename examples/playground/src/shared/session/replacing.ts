import { hasPlay, type Notes, readShelf, shelve, writeShelf } from '../shelf'
import type { CurrentGame } from './current-game'
import type { Info } from './info'
import type { Saving } from './saving'
import type { AnyStore, Session } from './types'

type Replacing<GameStore extends AnyStore> = Pick<
  Session<GameStore>,
  'replace' | 'load' | 'bringBack' | 'beforeReplace'
>

/** The ways to put another game on the screen. Each puts the old one on the shelf. */
export function createReplacing<GameStore extends AnyStore>(
  name: string,
  game: CurrentGame<GameStore>,
  saving: Saving,
  info: Info,
): Replacing<GameStore> {
  const warned = new Set<() => void>()

  const replace: Replacing<GameStore>['replace'] = (change, notes = {}) => {
    for (const warn of warned) warn()
    const { store, kind } = game
    const over = kind.engine.isOver(store.getState())
    const old = { record: store.save(), notes: info.get().notes, over, title: kind.title(store) }
    const isKept = hasPlay(old.record) || kind.isWorthKeeping?.(store)
    game.change(change)
    // The notes go first, so that another tab never takes the new game with the old one's.
    saving.saveNotes(notes)
    saving.save()
    if (isKept) shelve(name, old)
    info.update({ gameNumber: info.get().gameNumber + 1, log: [], damage: null })
  }

  function load(data: unknown, notes: Notes): void {
    replace(() => {
      const next = game.storeFor(data)
      next.load(data)
      return next
    }, notes)
  }

  return {
    replace,
    load: (data, notes) => load(data, { ...notes, loaded: true }),
    bringBack(shelved) {
      // It leaves the shelf first, so that the game that takes its place there pushes no other off.
      const shelf = readShelf(name)
      writeShelf(
        name,
        shelf.filter((entry) => JSON.stringify(entry) !== JSON.stringify(shelved)),
      )
      try {
        load(shelved.record, { ...shelved.notes })
      } catch (error) {
        writeShelf(name, shelf)
        throw error
      }
    },
    beforeReplace(fn) {
      warned.add(fn)
      return () => warned.delete(fn)
    },
  }
}
