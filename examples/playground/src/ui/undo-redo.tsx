import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { Button } from './button'
import { Icon } from './icon'

interface Undoable {
  undo: () => unknown
  redo: () => unknown
  canUndo: () => boolean
  canRedo: () => boolean
}

/** The buttons, and Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y anywhere but in a form. `history` may be a store.
 * `compact` shows only their icons, to sit beside a headline in a `.top-row`. */
export function UndoRedo({ history, compact }: { history: Undoable; compact?: boolean }): ReactNode {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase()
    const isTyping = (event.target as Element).matches('textarea, input:not([type])')
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return
    if (isTyping || document.querySelector('dialog[open]')) return
    event.preventDefault()
    if (key === 'y' || event.shiftKey) history.redo()
    else history.undo()
  })
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => onKeyDown(event)
    addEventListener('keydown', listen)
    return () => removeEventListener('keydown', listen)
  }, [])

  return (
    <div className={compact ? 'row compact' : 'row fill'}>
      <Button disabled={!history.canUndo()} aria-keyshortcuts="Control+Z" onClick={history.undo}>
        <Icon name="undo" /> <span className={compact ? 'visually-hidden' : undefined}>Undo</span>
      </Button>
      <Button disabled={!history.canRedo()} aria-keyshortcuts="Control+Y" onClick={history.redo}>
        <Icon name="redo" /> <span className={compact ? 'visually-hidden' : undefined}>Redo</span>
      </Button>
    </div>
  )
}
