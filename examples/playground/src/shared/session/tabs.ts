import { readShelf, shelfKey } from '../shelf'
import { onWrite } from '../storage'
import type { Info } from './info'
import { notesKey, type Saving } from './saving'

/** Keeps a session in step with the same game in other tabs, for as long as the page lasts. */
export function followOtherTabs(name: string, saving: Saving, info: Info): void {
  onWrite((key, fromAfar) => {
    if (key === shelfKey(name)) info.update({ shelf: readShelf(name) })
    else if (fromAfar && key === notesKey(name)) saving.takeUpNotes()
    else if (fromAfar && key === name) saving.takeUp(true)
  })

  function wake(): void {
    saving.takeUp(false)
    if (info.get().following) info.update({ following: false })
  }
  for (const type of ['focus', 'pageshow', 'pointerdown', 'keydown']) addEventListener(type, wake, { capture: true })
}
