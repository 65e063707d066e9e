import './mancala.css'
import { describeEvent } from '@parlor/mancala'
import { describeEvent as describeTogyzkumalak } from '@parlor/mancala/togyzkumalak'
import { type ReactNode, useMemo, useState, useSyncExternalStore } from 'react'
import { GameLayout } from '../shared/game-layout'
import { defineSession, useSessionInfo } from '../shared/session'
import { useSetting } from '../shared/use-setting'
import { Button } from '../ui/button'
import { Select } from '../ui/fields'
import { Icon } from '../ui/icon'
import { UndoRedo } from '../ui/undo-redo'
import { isolate } from '../ui/words'
import { Board } from './board'
import { type AnyStore, engineOf, recordOf, storeFor } from './engines'
import { FAMILY, gameOf, houseRulesOf } from './family'
import { Headline } from './headline'
import { NewGameDialog } from './new-game-dialog'
import { Replay } from './replay'
import { Review } from './review'
import { TextDialog } from './text-dialog'
import { COMPUTER, COMPUTER_NAME, OPPONENT_NAMES, OPPONENTS, type Opponent, useComputer } from './use-computer'
import { usePlayback } from './use-playback'

function title(store: AnyStore): string {
  const view = store.getView()
  const scores = view.players.map((name, player) => `${isolate(name)} (${view.pits[view.sides[player]!.store]})`)
  return `${FAMILY[gameOf(view)].name}: ${scores.join(', ')}`
}

const getSession = defineSession<AnyStore>(
  'mancala',
  {
    engine: engineOf({ game: 'mancala' }),
    describeEvent,
    fresh: () => storeFor({ players: ['South', COMPUTER_NAME] }),
    title,
  },
  {
    engine: engineOf({ game: 'togyzkumalak' }),
    describeEvent: describeTogyzkumalak,
    fresh: () => storeFor({ variant: 'togyzkumalak' }),
    title,
  },
)

export function Mancala(): ReactNode {
  const session = getSession()
  const { notes, following } = useSessionInfo(session)
  const { store } = session
  const own = useSyncExternalStore(store.subscribe, store.getView)
  const [form, setForm] = useState<'new' | 'text' | null>(null)

  // The opponent is noted with each game. In one that was loaded, the computer takes only a seat with its name on it.
  const [preferred, prefer] = useSetting('mancala.opponent', OPPONENTS)
  const isComputersSeat = own.players[COMPUTER] === COMPUTER_NAME
  const opponent =
    OPPONENTS.find((each) => each === notes.opponent) ?? (notes.loaded && !isComputersSeat ? 'person' : preferred)
  const players = opponent === 'person' && isComputersSeat ? ([own.players[0], 'North'] as const) : own.players
  const view = { ...own, players }

  function setOpponent(next: Opponent): void {
    prefer(next)
    session.note({ opponent: next })
  }

  const { play, events, beat } = usePlayback(store)
  const isComputersTurn = (): boolean => opponent !== 'person' && store.getView().turn === COMPUTER
  const problem = useComputer(store.getState(), following ? 'person' : opponent, beat === null, play)
  const finished = useMemo(() => own.outcome && recordOf(store), [store, own])

  // Against the computer, undo and redo pass over its moves, or it would only make them again.
  const history = {
    ...store,
    undo: () => store.undoUntil(({ turn }) => opponent === 'person' || turn !== COMPUTER),
    redo(): void {
      while (store.redo() && isComputersTurn());
    },
  }

  return (
    <GameLayout
      session={session}
      watch={(record, close) => <Replay record={record} players={players} onClose={close} />}
      sidebar={
        <>
          <div className="card">
            <Button className="button primary" onClick={() => setForm('new')}>
              <Icon name="plus" /> New game
            </Button>
            <div className="row fill">
              {/* While stones are in the air, the turn on the screen is not yet the store's. */}
              <Button
                disabled={view.turn === null || beat !== null || isComputersTurn()}
                onClick={() => play({ type: 'resign', player: view.turn! })}
              >
                <Icon name="flag" /> Resign
              </Button>
              <Button onClick={() => setForm('text')}>Game text</Button>
            </div>
            <Select label="Opponent" value={opponent} options={OPPONENT_NAMES} onChange={setOpponent} />
          </div>
          <section className="card" aria-label="Rules">
            <h2 className="caption">{FAMILY[gameOf(view)].name}</h2>
            <p className="note">{FAMILY[gameOf(view)].summary}</p>
            {houseRulesOf(view).map((rule) => (
              <p key={rule} className="note">
                <strong>House rule:</strong> {rule}
              </p>
            ))}
          </section>
        </>
      }
    >
      <div className="card">
        <div className="top-row">
          <Headline
            view={view}
            events={events}
            idle={isComputersTurn() ? '' : 'Pick a marked pit.'}
            moving={beat !== null}
            thinking={isComputersTurn()}
            problem={problem}
          />
          <UndoRedo history={history} compact />
        </div>
        <Board
          view={view}
          beat={beat}
          playable={beat || isComputersTurn() ? [] : view.legalPits}
          onSow={(pit) => play({ type: 'sow', pit })}
        />
      </div>
      {finished && !beat && view.ply > 0 && finished.actions.length > 0 && (
        <Review record={finished} players={players} />
      )}
      {form === 'new' && (
        <NewGameDialog
          view={view}
          record={recordOf(store)}
          opponent={opponent}
          onStart={(options, against) => {
            session.note({ opponent })
            session.replace(() => storeFor(options), { opponent: against })
            prefer(against)
          }}
          onClose={() => setForm(null)}
        />
      )}
      {form === 'text' && <TextDialog record={recordOf(store)} onOpen={session.load} onClose={() => setForm(null)} />}
    </GameLayout>
  )
}
