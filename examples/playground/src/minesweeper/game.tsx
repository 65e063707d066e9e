import {
  type BoardSize,
  createStore,
  describeEvent,
  engine,
  layout,
  levels,
  type MinesweeperAction,
  type MinesweeperOptions,
  type MinesweeperStore,
  type Position,
  randomSeed,
} from '@parlor/minesweeper'
import { type ReactNode, useMemo, useState, useSyncExternalStore } from 'react'
import { GameLayout } from '../shared/game-layout'
import { defineSession, useSessionInfo } from '../shared/session'
import type { Notes } from '../shared/shelf'
import { useSetting } from '../shared/use-setting'
import { Button } from '../ui/button'
import { Segmented, Switch } from '../ui/fields'
import { Icon } from '../ui/icon'
import { Stat } from '../ui/stat'
import { Board } from './board'
import { Commentary } from './commentary'
import { highlightHint, NO_HIGHLIGHTS } from './highlights'
import { describe, LevelPicker } from './level-picker'
import { Replay } from './replay'
import { explainGuess, ReviewCard } from './review'
import { Timer } from './timer'
import { useNoGuess } from './use-no-guess'
import { useReview } from './use-review'
import { useHint, useOdds } from './use-solver'
import { useStopwatch } from './use-stopwatch'

const SECRETS = ['layout']
const DAY_MS = 86_400_000

// There is no undo: whoever takes a click back still knows what was under it.
const getSession = defineSession<MinesweeperStore>('minesweeper', {
  engine,
  describeEvent,
  fresh: () => createStore(engine, { level: 'beginner', seed: randomSeed(), countClicks: true }, { undoLimit: 0 }),
  title: (store) => describe(store.getView()),
  // Today's board is on the clock before its first click.
  isWorthKeeping: (store) => store.getView().status === 'playing',
  secrets: SECRETS,
})

/** The day in UTC, so that everyone has the same board at the same time. */
const today = (): string => new Date().toISOString().slice(0, 10)

/** With a `start`, the seed alone decides the board, whoever plays it. */
const dailyBoard = (day: string): MinesweeperOptions => ({
  level: 'intermediate',
  seed: `daily ${day}`,
  start: { row: 8, col: 8 },
  startedAt: 0,
})

export function Game({ studies }: { studies: ReactNode }): ReactNode {
  const session = getSession()
  const { store } = session
  const view = useSyncExternalStore(store.subscribe, store.getView)
  const { gameNumber, notes, shelf } = useSessionInfo(session)
  const over = view.status === 'won' || view.status === 'lost'

  const [noGuess, setNoGuess] = useSetting('minesweeper.no-guess', [false, true])
  const [questionMarks, setQuestionMarks] = useSetting('minesweeper.question-marks', [false, true])
  const [showOdds, setShowOdds] = useState(false)
  const [tool, setTool] = useSetting('minesweeper.tool', ['dig', 'flag'])

  const now = useStopwatch(session, gameNumber)
  const dispatch = (action: MinesweeperAction): unknown => store.dispatch({ ...action, at: now() })
  const generator = useNoGuess(store, gameNumber, dispatch)
  const hint = useHint(view)
  const hinted = useMemo(() => (hint.value ? highlightHint(hint.value) : NO_HIGHLIGHTS), [hint.value])
  // The first dig is promised safe wherever it falls, so until then there are no odds to show.
  const isPromised = view.status === 'ready' && view.firstClick !== 'any'
  const odds = useOdds(view, showOdds && !over && !isPromised, gameNumber)
  // A finished state that was loaded has no moves to review.
  const played = useMemo(() => (view.outcome && store.save().actions.length > 0 ? store.save() : null), [store, view])
  const review = useReview(played, notes.loaded !== true)

  function begin(options: MinesweeperOptions, about?: Notes): void {
    // Clicks without effect are recorded too, for the review's efficiency.
    session.replace(() => store.reset({ ...options, questionMarks, countClicks: true }), about)
  }
  const isToday = notes.day === today()
  function playToday(): void {
    if (isToday && !over) return
    const day = today()
    const begun = isToday ? undefined : shelf.find((game) => game.notes?.day === day)
    try {
      if (begun) {
        session.bringBack(begun)
        return
      }
    } catch {
      // A damaged one stays on the shelf, and the board begins afresh.
    }
    begin(dailyBoard(day), { day, keepUntil: Date.parse(day) + DAY_MS })
  }
  const deal = ({ rows, cols, mines }: BoardSize): void => begin({ rows, cols, mines, seed: randomSeed() })
  const isOpen = ({ row, col }: Position): boolean => typeof view.cells[row]![col] === 'number'
  // The right button goes down on a number at the start of a chord, which is one click and not two.
  const flag = (place: Position): unknown =>
    isOpen(place) || generator.isStart(place) || dispatch({ type: 'flag', ...place })
  const chord = (place: Position): unknown => isOpen(place) && dispatch({ type: 'chord', ...place })

  function press(place: Position): void {
    const cell = view.cells[place.row]![place.col]
    if (isOpen(place)) chord(place)
    else if (tool === 'flag') flag(place)
    else if (noGuess && cell !== 'flag' && layout(store.getState()) === null) generator.start(place)
    else dispatch({ type: 'reveal', ...place })
  }

  return (
    <GameLayout
      session={session}
      secrets={over ? undefined : SECRETS}
      watch={(record, close) => <Replay record={record} onClose={close} />}
      summary={
        <div className="card counters">
          <dl className="stats">
            <Stat label="Mines left">{view.minesLeft}</Stat>
            <Stat label="Time">
              <Timer view={view} now={now} />
            </Stat>
          </dl>
          {/* A loaded layout may have no mines, which a random board must. */}
          <Button className="button primary" onClick={() => deal(view.mines > 0 ? view : levels.beginner)}>
            <Icon name="restart" /> Restart
          </Button>
        </div>
      }
      sidebar={
        <>
          <div className="card">
            <h2 className="caption">Board</h2>
            <LevelPicker size={view} isDaily={typeof notes.day === 'string'} onPick={deal}>
              <button type="button" className="button daily" aria-current={isToday} onClick={playToday}>
                Today’s board <small>The same for everyone</small>
              </button>
            </LevelPicker>
            <div>
              <Switch label="Mine probabilities" checked={showOdds} onChange={setShowOdds} />
              <Switch label="No-guess boards" checked={noGuess} onChange={setNoGuess} />
              <Switch label="Question marks" checked={questionMarks} onChange={setQuestionMarks} />
            </div>
            <p className="note">No-guess applies from a board’s first click, and question marks from the next board.</p>
          </div>
          {studies}
        </>
      }
    >
      <div className="card playing-field">
        <Board
          key={gameNumber}
          view={review?.before ?? view}
          highlights={review?.highlights ?? hinted}
          goTo={!review || review.chosen !== null}
          place={notes.place}
          onPlace={(place) => session.getInfo().gameNumber === gameNumber && session.note({ place })}
          odds={odds.value}
          busy={generator.busy}
          onPress={press}
          onFlag={flag}
          onChord={chord}
          onHint={hint.ask}
        />
        <div className="under-board">
          <Commentary
            view={view}
            hint={hint.value}
            guess={review?.chosen ? explainGuess(review, review.chosen) : null}
            showingOdds={odds.value !== null}
            working={generator.busy ? 'Making a board that needs no guess…' : hint.busy ? 'Thinking…' : null}
            problem={generator.problem ?? hint.problem ?? odds.problem}
          />
          <div className="row">
            <Button disabled={over} onClick={hint.ask}>
              <Icon name="bulb" /> Hint
            </Button>{' '}
            <Segmented label="A click will" value={tool} options={{ dig: 'Dig', flag: 'Flag' }} onChange={setTool} />
          </div>
        </div>
      </div>
      {review && <ReviewCard review={review} />}
      <p className="note" id="minesweeper-help">
        Click to dig, right-click or long-press to flag, and click a number to chord: it opens its neighbours once its
        mines are flagged. The middle button, or both together, chord too. By keyboard: arrows move, <kbd>Enter</kbd>{' '}
        digs or chords, <kbd>F</kbd> flags and <kbd>H</kbd> asks for a hint.
      </p>
    </GameLayout>
  )
}
