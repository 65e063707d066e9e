import './minesweeper.css'
import {
  type BoardSize,
  createStore,
  engine,
  layout,
  levels,
  type MinesweeperAction,
  type MinesweeperOptions,
  type MinesweeperStore,
  type Position,
  randomSeed,
} from '@parlor/minesweeper'
import { type ReactNode, useState, useSyncExternalStore } from 'react'
import { GameLayout } from '../shared/game-layout'
import { defineSession, useSessionInfo } from '../shared/session'
import { useSetting } from '../shared/use-setting'
import { Button } from '../ui/button'
import { Segmented, Switch } from '../ui/fields'
import { Icon } from '../ui/icon'
import { Stat } from '../ui/stat'
import { Board } from './board'
import { Commentary } from './commentary'
import { LevelPicker } from './level-picker'
import { Timer, useStopwatch } from './timer'
import { useNoGuess } from './use-no-guess'
import { useHint, useOdds } from './use-solver'

// There is no undo: whoever takes a click back still knows what was under it.
const getSession = defineSession<MinesweeperStore>('minesweeper', {
  engine,
  fresh: () => createStore(engine, { level: 'beginner', seed: randomSeed() }, { undoLimit: 0 }),
})

export function Minesweeper(): ReactNode {
  const session = getSession()
  const { store } = session
  const view = useSyncExternalStore(store.subscribe, store.getView)
  const { gameNumber } = useSessionInfo(session)
  const over = view.status === 'won' || view.status === 'lost'

  const [noGuess, setNoGuess] = useSetting('minesweeper.no-guess', [false, true])
  const [questionMarks, setQuestionMarks] = useSetting('minesweeper.question-marks', [false, true])
  const [showOdds, setShowOdds] = useState(false)
  const [tool, setTool] = useState<'dig' | 'flag'>('dig')

  const now = useStopwatch(store, gameNumber)
  const dispatch = (action: MinesweeperAction): unknown => store.dispatch({ ...action, at: now() })
  const generator = useNoGuess(store, dispatch)
  const hint = useHint(view)
  const odds = useOdds(view, showOdds && !over, gameNumber)

  const begin = (options: MinesweeperOptions): void => session.replace(() => store.reset({ ...options, questionMarks }))
  const deal = ({ rows, cols, mines }: BoardSize): void => begin({ rows, cols, mines, seed: randomSeed() })
  const flag = (place: Position): unknown => dispatch({ type: 'flag', ...place })

  function press(place: Position): void {
    const cell = view.cells[place.row]![place.col]
    if (typeof cell === 'number') dispatch({ type: 'chord', ...place })
    else if (tool === 'flag') flag(place)
    else if (noGuess && cell !== 'flag' && layout(store.getState()) === null) generator.start(place)
    else dispatch({ type: 'reveal', ...place })
  }

  return (
    <GameLayout
      session={session}
      summary={
        <div className="card counters">
          <dl className="stats">
            <Stat label="Mines left">{view.minesLeft}</Stat>
            <Stat label="Time">
              <Timer view={view} now={now} />
            </Stat>
          </dl>
          <div className="row fill">
            {/* A loaded layout may have no mines, which a random board must. */}
            <Button className="button primary" onClick={() => deal(view.mines > 0 ? view : levels.beginner)}>
              <Icon name="restart" /> Restart
            </Button>
            <Button disabled={over} onClick={hint.ask}>
              <Icon name="bulb" /> Hint
            </Button>
          </div>
        </div>
      }
      sidebar={
        <div className="card">
          <h2 className="caption">Board</h2>
          <LevelPicker size={view} onPick={deal} />
          <div>
            <Switch label="Mine probabilities" checked={showOdds} onChange={setShowOdds} />
            <Switch label="No-guess boards" checked={noGuess} onChange={setNoGuess} />
            <Switch label="Question marks" checked={questionMarks} onChange={setQuestionMarks} />
          </div>
          <p className="note">No-guess applies from a board’s first click, and question marks from the next board.</p>
        </div>
      }
    >
      <div className="card">
        <Board
          key={gameNumber}
          view={view}
          hint={hint.value}
          odds={odds.value}
          busy={generator.busy}
          onPress={press}
          onFlag={flag}
          onHint={hint.ask}
        />
        <div className="under-board">
          <Commentary
            view={view}
            hint={hint.value}
            showingOdds={odds.value !== null}
            working={generator.busy ? 'Making a board that needs no guess…' : hint.busy ? 'Thinking…' : null}
            problem={generator.problem ?? hint.problem ?? odds.problem}
          />
          <Segmented label="A click will" value={tool} options={{ dig: 'Dig', flag: 'Flag' }} onChange={setTool} />
        </div>
      </div>
      <p className="note" id="minesweeper-help">
        Click to dig, right-click or long-press to flag, and click a number to chord: it opens its neighbours once its
        mines are flagged. By keyboard: arrows move, <kbd>Enter</kbd> digs or chords, <kbd>F</kbd> flags and{' '}
        <kbd>H</kbd> asks for a hint.
      </p>
    </GameLayout>
  )
}
