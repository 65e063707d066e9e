import './game-layout.css'
import type { ReactNode } from 'react'
import { Icon } from '../ui/icon'
import { EventLog } from './event-log'
import { RecordPanel } from './record-panel'
import { type Session, useSessionInfo } from './session'

interface GameLayoutProps {
  session: Session
  /** The top of the sidebar, which a narrow screen shows above the game. */
  summary?: ReactNode
  sidebar: ReactNode
  children: ReactNode
}

/** A game with its sidebar, above the live events and the record. */
export function GameLayout({ session, summary, sidebar, children }: GameLayoutProps): ReactNode {
  const { damage, unsaved, log } = useSessionInfo(session)
  return (
    <>
      {damage && (
        <div className="notice" role="alert">
          <p>
            <strong>The saved game was damaged, so this is a fresh one.</strong>
            <br />
            {damage}
          </p>
          <button type="button" className="button quiet icon-only" aria-label="Dismiss" onClick={session.dismissDamage}>
            <Icon name="close" />
          </button>
        </div>
      )}
      <div className="game-layout">
        {summary && <div className="summary">{summary}</div>}
        <div className="stage">{children}</div>
        <div className="sidebar">{sidebar}</div>
      </div>
      {unsaved && (
        <div className="notice" role="alert">
          <p>
            <strong>This game is not being saved:</strong> the browser’s storage is full or blocked. You can play on,
            and copy the record to keep it.
          </p>
        </div>
      )}
      <div className="inspector">
        <EventLog log={log} />
        <RecordPanel session={session} />
      </div>
    </>
  )
}
