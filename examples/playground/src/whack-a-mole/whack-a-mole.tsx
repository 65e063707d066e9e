import './whack-a-mole.css'
import {
  createStore,
  type Difficulty,
  type DifficultyName,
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
import { Dashboard, DIFFICULTY_NAMES } from './dashboard'
import { GameOver } from './game-over'
import { Guide } from './guide'
import { Lawn } from './lawn'
import { Scoreboard } from './scoreboard'
import { playSound } from './sound'
import { useClock } from './use-clock'

// There is no undo in a game against the clock.
const getSession = defineSession<WhackAMoleStore>('whack-a-mole', () =>
  createStore(engine, { seed: randomSeed() }, { undoLimit: 0 }),
)

export function WhackAMole(): ReactNode {
  const session = getSession()
  const { store } = session
  const view = useSyncExternalStore(store.subscribe, store.getView)
  const { gameNumber } = useSessionInfo(session)
  const clock = useClock(store)
  const [difficulty, setDifficulty] = useSetting<DifficultyName>('whack-a-mole.difficulty', DIFFICULTY_NAMES)
  const [muted, setMuted] = useSetting('whack-a-mole.muted', [false, true])
  useEffect(() => (muted ? undefined : store.onAny(playSound)), [store, muted])
  const underWay = view.status === 'playing' || view.status === 'break'

  function reset(pace: DifficultyName | Difficulty): void {
    session.replace(() => store.reset({ difficulty: pace, seed: randomSeed() }))
  }

  return (
    <GameLayout
      session={session}
      sidebar={
        <>
          <div className="card">
            <Switch label="Mute" checked={muted} onChange={setMuted} />
            {underWay && <Button onClick={() => reset(difficulty)}>Quit this game</Button>}
          </div>
          <Guide />
        </>
      }
    >
      <div className="card">
        {view.status === 'ready' && (
          <Dashboard
            difficulty={difficulty}
            onChoose={setDifficulty}
            onStart={() => {
              reset(difficulty)
              clock.start()
            }}
          />
        )}
        {underWay && (
          <>
            <Scoreboard view={view} clock={clock} />
            <Lawn key={gameNumber} store={store} view={view} clock={clock} />
          </>
        )}
        {view.status === 'over' && (
          <GameOver
            results={results(store.getState())}
            onAgain={() => {
              reset(store.getState().difficulty)
              clock.start()
            }}
            onDashboard={() => reset(difficulty)}
          />
        )}
      </div>
    </GameLayout>
  )
}
