import './mancala.css'
import { type ReactNode, useMemo, useState, useSyncExternalStore } from 'react'
import { GameLayout } from '../shared/game-layout'
import { useSessionInfo } from '../shared/session'
import { useSetting } from '../shared/use-setting'
import { Button } from '../ui/button'
import { Select } from '../ui/fields'
import { Icon } from '../ui/icon'
import { UndoRedo } from '../ui/undo-redo'
import { Board } from './board'
import { endingOf, notesFor, writtenGame } from './ending'
import { type AnyView, isTimed, recordOf, stateOf, storeFor, viewOf } from './engines'
import { FAMILY, gameOf, houseRulesOf } from './family'
import { Headline } from './headline'
import { NewGameDialog } from './new-game-dialog'
import { Replay } from './replay'
import { Review } from './review'
import { COMPUTER, namesOf, OPPONENT_NAMES, OPPONENTS, type Opponent, opponentIn } from './seats'
import { getSession, PREFERRED_OPPONENT } from './session'
import { TextDialog } from './text-dialog'
import { nameOf } from './time-controls'
import { DrawOffer, offerDraw, PauseButton } from './timed-controls'
import { useClocks } from './use-clocks'
import { useComputer } from './use-computer'
import { usePlayback } from './use-playback'

function Rules({ view }: { view: AnyView }): ReactNode {
  const { name, summary } = FAMILY[gameOf(view)]
  return (
    <section className="card" aria-label="Rules">
      <h2 className="caption">{name}</h2>
      <p className="note">{summary}</p>
      {houseRulesOf(view).map((rule) => (
        <p key={rule} className="note">
          <strong>House rule:</strong> {rule}
        </p>
      ))}
    </section>
  )
}

export function Mancala(): ReactNode {
  const session = getSession()
  const { notes, following } = useSessionInfo(session)
  const { store } = session
  const saved = useSyncExternalStore<unknown>(store.subscribe, store.getState)
  const record = useMemo(() => recordOf(store), [store, saved])
  const [form, setForm] = useState<'new' | 'text' | null>(null)
  useClocks(session)
  const timed = isTimed(store) ? store : null
  const clocks = timed?.getView() ?? null
  const control = timed?.getState().control

  const [preferred, prefer] = useSetting(PREFERRED_OPPONENT, OPPONENTS)
  const opponent = timed ? 'person' : opponentIn(notes, preferred)
  const players = namesOf(viewOf(store).players, notes, opponent)
  const ending = endingOf(store, notes)
  const view = { ...viewOf(store), players, ...(ending && { turn: null }) }

  function setOpponent(next: Opponent): void {
    prefer(next)
    session.note({ opponent: next })
  }

  const { play, events, beat } = usePlayback(store)
  const isComputersTurn = (): boolean => opponent !== 'person' && viewOf(store).turn === COMPUTER
  const problem = useComputer(stateOf(store), following || ending ? 'person' : opponent, beat === null, play)
  // While stones are in the air, the turn on the screen is not yet the store's.
  const mayAct = !ending && beat === null && !isComputersTurn() && !clocks?.paused

  // Against the computer, undo and redo skip its moves, or it would only make them again.
  const history = {
    ...store,
    undo: () => !isTimed(store) && store.undoUntil(({ turn }) => opponent === 'person' || turn !== COMPUTER),
    redo(): void {
      while (store.redo() && isComputersTurn());
    },
  }

  const sidebar = (isWatching: boolean): ReactNode => (
    <>
      <div className="card">
        <Button className="button primary" onClick={() => setForm('new')}>
          <Icon name="plus" /> New game
        </Button>
        <div className="row fill">
          <Button disabled={!mayAct || isWatching} onClick={() => play({ type: 'resign', player: view.turn! })}>
            <Icon name="flag" /> Resign
          </Button>
          <Button onClick={() => setForm('text')}>Game text</Button>
        </div>
        {timed ? (
          <>
            <Button
              disabled={!mayAct || isWatching || clocks!.drawOffers.length > 0}
              onClick={() => offerDraw(timed, view.turn!)}
            >
              Offer a draw
            </Button>
            <p className="note">Clock: {nameOf(control)}.</p>
          </>
        ) : (
          <Select label="Opponent" value={opponent} options={OPPONENT_NAMES} onChange={setOpponent} />
        )}
      </div>
      <Rules view={view} />
    </>
  )

  return (
    <>
      <GameLayout
        session={session}
        watch={(_, close) => <Replay record={record} players={players} ending={ending} onClose={close} />}
        sidebar={sidebar}
      >
        <div className="card">
          <div className="top-row">
            <Headline
              view={view}
              ending={ending}
              events={events}
              idle={
                isComputersTurn()
                  ? ''
                  : clocks?.deadline === null
                    ? 'The first move starts the clocks.'
                    : 'Pick a marked pit.'
              }
              moving={beat !== null}
              thinking={isComputersTurn()}
              paused={clocks?.paused === true}
              offerer={clocks?.drawOffers[0]}
              problem={problem}
            />
            {timed ? <PauseButton store={timed} /> : <UndoRedo history={history} compact />}
          </div>
          <Board
            view={view}
            beat={beat}
            clocks={clocks}
            playable={mayAct ? view.legalPits : []}
            onSow={(pit) => play({ type: 'sow', pit })}
          />
          {timed && <DrawOffer store={timed} players={players} />}
        </div>
        {ending && !beat && view.ply > 0 && record.actions.length > 0 && <Review record={record} view={view} />}
      </GameLayout>
      {form === 'new' && (
        <NewGameDialog
          view={view}
          control={control}
          opponent={opponent}
          onStart={(options, against, nextControl) => {
            session.note({ opponent })
            session.replace(() => storeFor(options, nextControl), { opponent: against, named: true })
            prefer(against)
          }}
          onClose={() => setForm(null)}
        />
      )}
      {form === 'text' && (
        <TextDialog
          game={writtenGame(store, notes)}
          players={players}
          onOpen={(game) => session.load(game.record, notesFor(game))}
          onClose={() => setForm(null)}
        />
      )}
    </>
  )
}
