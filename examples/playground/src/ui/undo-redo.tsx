import type { ReactNode } from 'react'
import { Button } from './button'
import { Icon } from './icon'

interface Undoable {
  undo: () => unknown
  redo: () => unknown
  canUndo: () => boolean
  canRedo: () => boolean
}

/** `history` may be a store. */
export function UndoRedo({ history }: { history: Undoable }): ReactNode {
  return (
    <div className="row fill">
      <Button disabled={!history.canUndo()} onClick={history.undo}>
        <Icon name="undo" /> Undo
      </Button>
      <Button disabled={!history.canRedo()} onClick={history.redo}>
        <Icon name="redo" /> Redo
      </Button>
    </div>
  )
}
