import './game-layout.css'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Button } from '../ui/button'
import { Icon } from '../ui/icon'
import { EventLog } from './event-log'
import { Notices } from './notices'
import { RecordPanel } from './record-panel'
import { type Session, useSessionInfo } from './session'
import type { AnyRecord } from './shelf'
import { ShelfDialog } from './shelf-dialog'

interface GameLayoutProps {
  session: Session
  /** The top of the sidebar, which a narrow screen shows above the game. */
  summary?: ReactNode
  /** As a function, it is told whether a `Watch` has taken the game's place. */
  sidebar: ReactNode | ((isWatching: boolean) => ReactNode)
  /** Keys of the events, and of the record's beginning, that would spoil the game if they were shown now. */
  secrets?: readonly string[] | undefined
  /** Draws a finished or loaded game in a `Watch`, in place of the children. The record is the store's own. */
  watch?: ((record: never, close: () => void) => ReactNode) | undefined
  /** What to do with a record or state that is loaded from the panel, if not just `session.load`. */
  onLoad?: ((data: unknown) => void) | undefined
  children: ReactNode
}

const NO_SECRETS: readonly string[] = []

/** A game with its sidebar, above the live events and the record. */
export function GameLayout({
  session,
  summary,
  sidebar,
  secrets = NO_SECRETS,
  watch,
  onLoad,
  children,
}: GameLayoutProps): ReactNode {
  const { gameNumber, log, notes, shelf } = useSessionInfo(session)
  const [choosing, setChoosing] = useState(false)
  const [watched, setWatched] = useState<{ state: unknown; record: AnyRecord } | null>(null)
  const state = session.store.getState()
  const record = session.store.save()
  const canWatch = watch && record.actions.length > 0 && (notes.loaded === true || session.engine.isOver(state))
  // Any change of the game ends the watching.
  if (watched && watched.state !== state) setWatched(null)

  const opener = useRef<HTMLButtonElement>(null)
  const hadWatched = useRef(false)
  useEffect(() => {
    if (hadWatched.current && !watched && document.activeElement === document.body) opener.current?.focus()
    hadWatched.current = watched !== null
  }, [watched])

  // On a phone the buttons that begin a game are far below its board.
  const stage = useRef<HTMLDivElement>(null)
  const shown = useRef(gameNumber)
  useEffect(() => {
    // After a form that has just closed has handed the focus back, which scrolls too.
    if (shown.current !== gameNumber)
      queueMicrotask(() => stage.current?.firstElementChild?.scrollIntoView({ block: 'nearest' }))
    shown.current = gameNumber
  }, [gameNumber])

  return (
    <>
      <div className="game-tools">
        {canWatch && (
          <Button
            ref={opener}
            className="button quiet"
            aria-pressed={watched !== null}
            onClick={() => setWatched(watched ? null : { state, record })}
          >
            <Icon name="play" /> Watch
          </Button>
        )}
        {shelf.length > 0 && (
          <Button className="button quiet" onClick={() => setChoosing(true)}>
            <Icon name="undo" /> Bring back
          </Button>
        )}
      </div>
      <Notices session={session} />
      <div className="game-layout">
        {summary && !watched && <div className="summary">{summary}</div>}
        <div ref={stage} className="stage">
          {watched ? watch?.(watched.record as never, () => setWatched(null)) : children}
        </div>
        <div className="sidebar">{typeof sidebar === 'function' ? sidebar(watched !== null) : sidebar}</div>
      </div>
      <div className="inspector">
        <EventLog log={log} secrets={secrets} />
        <RecordPanel session={session} secrets={secrets} load={onLoad} />
      </div>
      {choosing && <ShelfDialog session={session} onClose={() => setChoosing(false)} />}
    </>
  )
}
