import './whack-a-mole.css'
import {
  createStore,
  type Difficulty,
  type DifficultyName,
  describeEvent,
  engine,
  randomSeed,
  results,
  type WhackAMoleStore,
} from '@parlor/whack-a-mole'
import { type ReactNode, useEffect, useSyncExternalStore } from 'react'
import { GameLayout } from '../shared/game-layout'
import { defineSession, useSessionInfo } from '../shared/session'
import { useSetting } from '../shared/use-setting'
import { Button } from '../ui/button'
import { Switch } from '../ui/fields'
import { count } from '../ui/words'
import { Arena } from './arena'
import { Dashboard } from './dashboard'
import { GameOver } from './game-over'
import { Guide } from './guide'
import { optionOf, PACE_NAMES, PACES } from './paces'
import { Replay } from './replay'
import { playSound } from './sound'
import { useBlows } from './use-blows'
import { useClock } from './use-clock'

/** They would tell a paused player where the moles are. */
const SECRETS = ['hole', 'fromHole', 'holes', 'cues']

// There is no undo in a game against the clock.
const getSession = defineSession<WhackAMoleStore>('whack-a-mole', {
  engine,
  describeEvent,
  fresh: () => createStore(engine, { seed: randomSeed() }, { undoLimit: 0 }),
  title: (store) => count(store.getView().score, 'point'),
  secrets: SECRETS,
})

export function WhackAMole(): ReactNode {
  const session = getSession()
  const { store } = session
  const view = useSyncExternalStore(store.subscribe, store.getView)
  const { gameNumber, following } = useSessionInfo(session)
  const clock = useClock(store)
  // Pausing ticks to now, so a game that is put aside keeps all its time.
  useEffect(() => session.beforeReplace(clock.pause), [session, clock])
  const [pace, setPace] = useSetting('whack-a-mole.difficulty', PACE_NAMES)
  const [muted, setMuted] = useSetting('whack-a-mole.muted', [false, true])
  useEffect(() => (muted || following ? undefined : store.onAny(playSound)), [store, muted, following])
  const underWay = view.status === 'playing' || view.status === 'break'
  // The lawn stays after the end until the whack that ended the game has shown its points.
  const blows = useBlows(store)
  const lingering = view.status === 'over' && Object.values(blows).some((blow) => blow?.at === view.time)

  function reset(difficulty: DifficultyName | Difficulty = optionOf(pace)): void {
    session.replace(() => store.reset({ difficulty, seed: randomSeed() }))
  }

  return (
    <GameLayout
      session={session}
      secrets={underWay && !clock.isRunning() ? SECRETS : undefined}
      watch={clock.isRunning() ? undefined : (record, close) => <Replay record={record} onClose={close} />}
      sidebar={
        <>
          <div className="card">
            <Switch label="Mute" checked={muted} onChange={setMuted} />
            {underWay && <Button onClick={() => reset()}>Quit this game</Button>}
          </div>
          <Guide difficulty={view.status === 'ready' ? PACES[pace].difficulty : store.getState().difficulty} />
        </>
      }
    >
      <div className="card">
        {view.status === 'ready' && (
          <Dashboard
            pace={pace}
            onChoose={setPace}
            onStart={() => {
              reset()
              clock.start()
            }}
          />
        )}
        {(underWay || lingering) && <Arena key={gameNumber} view={view} clock={clock} blows={blows} />}
        {view.status === 'over' && !lingering && (
          <GameOver
            results={results(store.getState())}
            view={view}
            onAgain={() => {
              reset(store.getState().difficulty)
              clock.start()
            }}
            onDashboard={() => reset()}
          />
        )}
      </div>
    </GameLayout>
  )
}
