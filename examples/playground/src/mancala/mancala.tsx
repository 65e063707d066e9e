import './mancala.css'
import { createStore, engine, type MancalaStore } from '@parlor/mancala'
import { type ReactNode, useState, useSyncExternalStore } from 'react'
import { GameLayout } from '../shared/game-layout'
import { defineSession } from '../shared/session'
import { useSetting } from '../shared/use-setting'
import { Button } from '../ui/button'
import { Select } from '../ui/fields'
import { Icon } from '../ui/icon'
import { UndoRedo } from '../ui/undo-redo'
import { Board } from './board'
import { Headline } from './headline'
import { NewGameDialog } from './new-game-dialog'
import { COMPUTER, OPPONENT_NAMES, OPPONENTS, useComputer } from './use-computer'
import { usePlayback } from './use-playback'
import { VARIANTS } from './variants'

const getSession = defineSession<MancalaStore>('mancala', {
  engine,
  fresh: () => createStore(engine, { players: ['South', 'Computer'] }),
})

export function Mancala(): ReactNode {
  const session = getSession()
  const { store } = session
  const view = useSyncExternalStore(store.subscribe, store.getView)
  const [opponent, setOpponent] = useSetting('mancala.opponent', OPPONENTS)
  const [choosing, setChoosing] = useState(false)

  const { play, events, beat } = usePlayback(store)
  const isComputersTurn = (): boolean => opponent !== 'person' && store.getView().turn === COMPUTER
  const problem = useComputer(store.getState(), opponent, beat === null, play)

  // Against the computer, undo and redo pass over its moves, or it would only make them again.
  const untilMyTurn = (travel: () => boolean) => (): void => {
    while (travel() && isComputersTurn());
  }

  return (
    <GameLayout
      session={session}
      sidebar={
        <>
          <div className="card">
            <Button className="button primary" onClick={() => setChoosing(true)}>
              <Icon name="plus" /> New game
            </Button>
            <UndoRedo history={{ ...store, undo: untilMyTurn(store.undo), redo: untilMyTurn(store.redo) }} />
            <Button
              disabled={view.turn === null || isComputersTurn()}
              onClick={() => play({ type: 'resign', player: view.turn! })}
            >
              <Icon name="flag" /> Resign
            </Button>
            <Select label="Opponent" value={opponent} options={OPPONENT_NAMES} onChange={setOpponent} />
          </div>
          <div className="card">
            <h2 className="caption">{VARIANTS[view.variant].name}</h2>
            <p className="note">{VARIANTS[view.variant].summary}</p>
          </div>
        </>
      }
    >
      <div className="card">
        <Headline view={view} events={events} moving={beat !== null} thinking={isComputersTurn()} problem={problem} />
        <Board
          view={view}
          beat={beat}
          playable={beat || isComputersTurn() ? [] : view.legalPits}
          onSow={(pit) => play({ type: 'sow', pit })}
        />
      </div>
      {choosing && (
        <NewGameDialog
          view={view}
          opponent={opponent}
          onStart={(options, against) => {
            session.replace(() => store.reset(options))
            setOpponent(against)
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </GameLayout>
  )
}
