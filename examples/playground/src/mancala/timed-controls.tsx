import type { Player } from '@parlor/mancala'
import type { ReactNode } from 'react'
import { Button } from '../ui/button'
import { Icon } from '../ui/icon'
import { isolate } from '../ui/words'
import type { TimedStore } from './engines'

export function PauseButton({ store }: { store: TimedStore }): ReactNode {
  const { paused, deadline, outcome } = store.getView()
  if (outcome) return null
  return (
    <Button
      className={paused ? 'button primary' : 'button'}
      disabled={!paused && deadline === null}
      onClick={() => store.dispatch({ type: paused ? 'resume' : 'pause', at: Date.now() })}
    >
      <Icon name={paused ? 'play' : 'pause'} /> {paused ? 'Resume' : 'Pause'}
    </Button>
  )
}

export function offerDraw(store: TimedStore, player: Player): void {
  store.dispatch({ type: 'offerDraw', player, at: Date.now() })
}

/** An offer that stands, for the other player to accept. */
export function DrawOffer({ store, players }: { store: TimedStore; players: readonly [string, string] }): ReactNode {
  const { drawOffers, outcome } = store.getView()
  if (outcome || drawOffers.length === 0) return null
  const other = (1 - drawOffers[0]!) as Player
  return (
    <div className="row spread draw-offer">
      <p>{isolate(players[other])} can accept the draw, or decline it by moving.</p>
      <Button onClick={() => offerDraw(store, other)}>Accept the draw</Button>
    </div>
  )
}
