import { Component, type ReactNode } from 'react'
import { Button } from '../ui/button'
import { explain } from './faults'
import { RecordPanel } from './record-panel'
import { findSession } from './session'

interface RescueProps {
  /** The game whose record to offer, if the screen is that game's own. */
  game: string | undefined
  children: ReactNode
}

/** Stands in for a screen that has failed to draw, so that the site stays up and the game can be taken away. */
export class Rescue extends Component<RescueProps, { reason: string | null }> {
  override state = { reason: null }

  static getDerivedStateFromError(error: unknown): { reason: string } {
    return { reason: explain(error) }
  }

  override render(): ReactNode {
    if (this.state.reason === null) return this.props.children
    const session = findSession(this.props.game ?? '')
    const retryAfter = (change?: () => unknown) => (): void => {
      change?.()
      this.setState({ reason: null })
    }
    return (
      <div className="rescue">
        <div className="card" role="alert">
          <h2>This screen has failed{session && ', but your game is safe'}</h2>
          <p className="note">{this.state.reason}</p>
          <div className="row">
            <Button className="button primary" onClick={retryAfter()}>
              Try again
            </Button>
            {session?.store.canUndo() && <Button onClick={retryAfter(session.store.undo)}>Undo the last move</Button>}
            {session && <Button onClick={retryAfter(session.startAfresh)}>Start a fresh game</Button>}
          </div>
        </div>
        {session && (
          <RecordPanel
            session={session}
            secrets={session.secrets}
            load={(data) => retryAfter(() => session.load(data))()}
          />
        )}
      </div>
    )
  }
}
