import { parseView, RuleError } from '@parlor/minesweeper'
import type { SolverView } from '@parlor/minesweeper/solver'
import { type ReactNode, useEffect, useMemo, useRef } from 'react'
import { explain, typedNumber } from '../shared/faults'
import { useText } from '../shared/use-setting'
import { useWorker } from '../shared/use-worker'
import { Button } from '../ui/button'
import { TextField } from '../ui/fields'
import { Icon } from '../ui/icon'
import { count } from '../ui/words'
import { Board } from './board'
import type { Question } from './solver.worker'
import Solver from './solver.worker?worker&inline'
import type { Odds } from './use-solver'

const SAMPLE = '8x5x7\n0001HHHH\n0002HHHH\n1102HHHH\nH212HHHH\nHHHHHHHH'

function read(text: string, mines: string): { view?: SolverView; fault?: string; minesFault?: string } {
  if (text.trim() === '') return {}
  try {
    return { view: parseView(text, mines.trim() === '' ? {} : { mines: typedNumber(mines) }) }
  } catch (refusal) {
    if (!(refusal instanceof RuleError && refusal.path === 'mines')) return { fault: explain(refusal) }
    if (mines.trim() === '')
      return { minesFault: 'The position does not say how many mines there are. Type that here.' }
    return { minesFault: refusal.message.replace(/^mines/, 'Mines in all') }
  }
}

/** The probabilities of a position from any game, pasted as text. */
export function PositionStudy(): ReactNode {
  const [text, setText] = useText('minesweeper.position', '')
  const [mines, setMines] = useText('minesweeper.position.mines', '')
  const { view, fault, minesFault } = useMemo(() => read(text, mines), [text, mines])
  const question = useMemo((): Question | null => (view ? { type: 'odds', view } : null), [view])
  const answer = useWorker<Question, Odds>(Solver, question)
  const odds = answer?.ok ? answer.value : null
  const certain = (chance: number): number => odds!.flat().filter((each) => each === chance).length

  // On a phone the board is below the form. Typing leaves the page where it is.
  const result = useRef<HTMLDivElement>(null)
  const isNew = useRef(false)
  useEffect(() => {
    if (isNew.current && odds) result.current!.scrollIntoView({ block: 'nearest' })
    if (answer || !view) isNew.current = false
  }, [answer, odds, view])
  const expectNew = (): void => {
    isNew.current = true
  }

  function takeSample(): void {
    expectNew()
    setText(SAMPLE)
  }

  return (
    <div className="study">
      <div className="game-tools">
        <a className="button quiet" href="#/minesweeper">
          <Icon name="previous" /> Your game
        </a>
      </div>
      <div className="card position" onPaste={expectNew}>
        <TextField
          label="Position"
          lines={6}
          placeholder={SAMPLE}
          value={text}
          error={fault ?? (answer?.ok === false ? answer.message : undefined)}
          onChange={setText}
        />
        <div>
          <TextField
            label="Mines in all, unless the text says"
            numeric
            value={mines}
            error={minesFault}
            onChange={setMines}
          />
          <p className="note">
            A row a line: a digit for an open cell, <kbd>?</kbd>, <kbd>#</kbd>, <kbd>x</kbd> or <kbd>H</kbd> for a
            closed one, and <kbd>F</kbd> or <kbd>M</kbd> for a flag. Flags are not trusted.
          </p>
          {text === '' && <Button onClick={takeSample}>Take the sample</Button>}
        </div>
      </div>
      {view && (
        <div ref={result} className="card">
          <p role="status">
            {odds
              ? `${count(certain(0), 'safe cell')} and ${count(certain(1), 'certain mine')}. Each closed cell shows its chance of a mine, in percent.`
              : answer
                ? 'There are no probabilities.'
                : 'Thinking…'}
          </p>
          <Board
            view={{ cells: view.cells, rows: view.cells.length, cols: view.cells[0]!.length, status: 'playing' }}
            odds={odds}
            oddsOnFlags
          />
        </div>
      )}
    </div>
  )
}
