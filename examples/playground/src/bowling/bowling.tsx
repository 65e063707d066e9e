import './bowling.css'
import {
  type BowlingRecord,
  type BowlingStore,
  createStore,
  describeEvent,
  engine,
  step,
  view as viewOf,
} from '@parlor/bowling'
import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react'
import { GameLayout } from '../shared/game-layout'
import { defineSession } from '../shared/session'
import { Watch } from '../shared/watch'
import { Button } from '../ui/button'
import { Icon } from '../ui/icon'
import { UndoRedo } from '../ui/undo-redo'
import { isolate } from '../ui/words'
import { BallPicker, type Trial } from './ball-picker'
import { Chances } from './chances'
import { CorrectionDialog } from './correction-dialog'
import { Headline } from './headline'
import { League } from './league/league'
import { NewGameDialog } from './new-game-dialog'
import { PlayerDialog } from './player-dialog'
import { Podium } from './podium'
import { ScoreCard } from './score-card'
import { SheetDialog } from './sheet-dialog'
import { VARIANT_NAMES } from './variant-names'

const fresh = (): BowlingStore => createStore(engine, { players: ['Ann', 'Bo'] })

const getSession = defineSession<BowlingStore>('bowling', {
  engine,
  describeEvent,
  fresh,
  isWorthKeeping: (store) => JSON.stringify(store.getState()) !== JSON.stringify(fresh().getState()),
  title: (store) =>
    store
      .getView()
      .players.map(({ name, total }) => `${isolate(name)} (${total})`)
      .join(', '),
})

type Form =
  | { type: 'new' | 'sheet' }
  | { type: 'player'; player: number | null }
  | { type: 'frame'; player: number; frame: number }

function watch(record: BowlingRecord, close: () => void): ReactNode {
  return (
    <Watch
      engine={engine}
      record={record}
      onClose={close}
      draw={({ state }) => (
        <>
          <div className="card">
            <Headline view={viewOf(state)} />
          </div>
          <ScoreCard view={viewOf(state)} />
        </>
      )}
    />
  )
}

export function Bowling({ page }: { page: string }): ReactNode {
  return page === 'league' ? <League /> : <Lane />
}

function Lane(): ReactNode {
  const session = getSession()
  const { store } = session
  const view = useSyncExternalStore(store.subscribe, store.getView)
  const state = store.getState()
  const next = view.turn && view.players[view.turn.player]!.next
  const [form, setForm] = useState<Form | null>(null)
  const close = (): void => setForm(null)

  // The keypad and the standings take each other's place, and the one that goes would take the focus with it.
  const card = useRef<HTMLDivElement>(null)
  const lastStatus = useRef(view.status)
  useEffect(() => {
    if (lastStatus.current !== view.status && document.activeElement === document.body) {
      card.current?.querySelector<HTMLElement>('.podium, .lane [aria-disabled="false"]')?.focus({ preventScroll: true })
    }
    lastStatus.current = view.status
  }, [view.status])

  // `step` is pure, so a ball can be tried without being bowled.
  const tryBall: Trial = (ball) => {
    const result = step(state, { type: 'roll', ...ball })
    return result.ok ? result.events.find((event) => event.type === 'roll')! : result.error
  }

  return (
    <GameLayout
      session={session}
      watch={watch}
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
            <a className="button" href="#/bowling/league">
              <Icon name="table" /> League standings
            </a>
          </div>
          <Chances state={state} />
        </>
      }
    >
      <div ref={card} className="card">
        <div className="top-row">
          <Headline view={view} />
          <UndoRedo history={store} compact />
        </div>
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
      {form?.type === 'sheet' && <SheetDialog state={state} onRead={session.load} onClose={close} />}
      {form?.type === 'player' && <PlayerDialog store={store} player={form.player} onClose={close} />}
      {form?.type === 'frame' && (
        <CorrectionDialog store={store} player={form.player} frame={form.frame} onClose={close} />
      )}
    </GameLayout>
  )
}
