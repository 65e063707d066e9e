import type { ReactNode } from 'react'
import { Button } from '../ui/button'
import { Icon } from '../ui/icon'
import { download } from './files'
import { type Session, useSessionInfo } from './session'

/** What has gone wrong with a game's save. It stays at the top of the window, wherever the page is scrolled to. */
export function Notices({ session }: { session: Session }): ReactNode {
  const { damage, unsaved } = useSessionInfo(session)
  return (
    <>
      {damage && (
        <div className="notice" role="alert">
          <p>
            <strong>The saved game was damaged, so this is a fresh one.</strong>
            <br />
            {damage.reason}
          </p>
          <Button onClick={() => download(`${session.name}-damaged.json`, damage.text)}>Keep a copy</Button>
          <Button className="button quiet icon-only" aria-label="Dismiss" onClick={session.dismissDamage}>
            <Icon name="close" />
          </Button>
        </div>
      )}
      {unsaved && (
        <div className="notice pinned" role="alert">
          <p>
            <strong>This game is not being saved:</strong> the browser’s storage is full or blocked.
          </p>
          <Button onClick={() => download(`${session.name}.json`, JSON.stringify(session.store.save()))}>
            Keep a copy
          </Button>
        </div>
      )}
    </>
  )
}
