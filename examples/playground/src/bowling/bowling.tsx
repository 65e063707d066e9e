import './bowling.css'
import { type BowlingStore, createStore, engine, step } from '@parlor/bowling'
import { type ReactNode, useState, useSyncExternalStore } from 'react'
import { GameLayout } from '../shared/game-layout'
import { defineSession } from '../shared/session'
import { Button } from '../ui/button'
import { Icon } from '../ui/icon'
import { UndoRedo } from '../ui/undo-redo'
import { BallPicker, type Trial } from './ball-picker'
import { Chances } from './chances'
import { CorrectionDialog } from './correction-dialog'
import { Headline } from './headline'
import { NewGameDialog } from './new-game-dialog'
import { PlayerDialog } from './player-dialog'
import { Podium } from './podium'
import { ScoreCard } from './score-card'
import { SheetDialog } from './sheet-dialog'
import { VARIANT_NAMES } from './variant-names'

const getSession = defineSession<BowlingStore>('bowling', {
  engine,
  fresh: () => createStore(engine, { players: ['Ann', 'Bo'] }),
})

type Form =
  { type: 'new' | 'sheet' } | { type: 'player'; player: number } | { type: 'frame'; player: number; frame: number }

export function Bowling(): ReactNode {
  const session = getSession()
  const { store } = session
  const view = useSyncExternalStore(store.subscribe, store.getView)
  const state = store.getState()
  const next = view.turn && view.players[view.turn.player]!.next
  const [form, setForm] = useState<Form | null>(null)
  const close = (): void => setForm(null)

  // `step` is pure, so a ball can be tried without being bowled.
  const tryBall: Trial = (ball) => {
    const result = step(state, { type: 'roll', ...ball })
    return result.ok ? result.events.find((event) => event.type === 'roll')! : result.error
  }

  return (
    <GameLayout
      session={session}
      sidebar={
        <>
          <div className="card">
            <h2 className="caption">{VARIANT_NAMES[view.variant]}</h2>
            <Button className="button primary" onClick={() => setForm({ type: 'new' })}>
              <Icon name="plus" /> New game
            </Button>
            <Button onClick={() => setForm({ type: 'sheet' })}>
              <Icon name="sheet" /> Paste a sheet
            </Button>
            <UndoRedo history={store} />
          </div>
          <Chances state={state} />
        </>
      }
    >
      <div className="card">
        <Headline view={view} />
        {next ? (
          <BallPicker
            pins={view.pins}
            next={next}
            tryBall={tryBall}
            onBall={(ball) => store.dispatch({ type: 'roll', ...ball })}
          />
        ) : (
          <Podium state={state} />
        )}
      </div>
      <ScoreCard
        view={view}
        onPlayer={(player) => setForm({ type: 'player', player })}
        onFrame={(player, frame) => setForm({ type: 'frame', player, frame })}
      />
      {form?.type === 'new' && (
        <NewGameDialog view={view} onStart={(options) => session.replace(() => store.reset(options))} onClose={close} />
      )}
      {form?.type === 'sheet' && (
        <SheetDialog state={state} onRead={(game) => session.replace(() => store.load(game))} onClose={close} />
      )}
      {form?.type === 'player' && <PlayerDialog store={store} player={form.player} onClose={close} />}
      {form?.type === 'frame' && (
        <CorrectionDialog store={store} player={form.player} frame={form.frame} onClose={close} />
      )}
    </GameLayout>
  )
}
