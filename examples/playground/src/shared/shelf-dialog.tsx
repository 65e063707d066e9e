import { type ReactNode, useState } from 'react'
import { Dialog } from '../ui/dialog'
import { count } from '../ui/words'
import { explain } from './faults'
import { type Session, useSessionInfo } from './session'
import type { Shelved } from './shelf'

const CLOCK_ACTIONS = ['tick', 'pause', 'resume', 'offerDraw']

function describe({ record, over }: Shelved): string {
  const moves = count(record.actions.filter((action) => !CLOCK_ACTIONS.includes(action?.type)).length, 'move')
  return `${over ? 'Finished' : 'In play'}, ${record.start === undefined ? moves : `${moves} since it was loaded`}`
}

export function ShelfDialog({ session, onClose }: { session: Session; onClose: () => void }): ReactNode {
  const { shelf } = useSessionInfo(session)
  const [chosen, setChosen] = useState(0)
  const [error, setError] = useState<string>()

  function bringBack(): boolean {
    try {
      if (shelf[chosen]) session.bringBack(shelf[chosen])
      return true
    } catch (refusal) {
      setError(`That game is damaged, and yours is unchanged.\n${explain(refusal)}`)
      return false
    }
  }

  return (
    <Dialog title="Bring a game back" submitLabel="Bring it back" onSubmit={bringBack} onClose={onClose}>
      <div className="options" role="radiogroup" aria-label="Replaced games">
        {[...shelf.entries()].map(([index, game]) => (
          <label key={index} className="choice">
            <input type="radio" name="game" checked={index === chosen} onChange={() => setChosen(index)} />
            <strong>{typeof game.title === 'string' ? game.title : 'A game'}</strong>{' '}
            <span className="note">
              {describe(game)}. Replaced{' '}
              {new Date(game.at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
            </span>
          </label>
        ))}
      </div>
      <p className="note">The game on the screen takes its place in this list, which keeps ten.</p>
      {error && (
        <p className="error" role="alert">
          {error}
        </p>
      )}
    </Dialog>
  )
}
