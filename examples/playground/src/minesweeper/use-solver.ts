import type { MinesweeperView } from '@parlor/minesweeper'
import type { Hint } from '@parlor/minesweeper/solver'
import { useMemo, useState } from 'react'
import { useWorker } from '../shared/use-worker'
import type { Question } from './solver.worker'
import Solver from './solver.worker?worker&inline'

/** The chance of a mine in each cell, as `[row][col]`. */
export type Odds = readonly (readonly (number | null)[])[]

interface Advice<Value> {
  value: Value | null
  problem: string | null
}

/** A hint on request, which lasts until the board changes. The solver is given the view, so it cannot peek. */
export function useHint(view: MinesweeperView): Advice<Hint> & { busy: boolean; ask: () => void } {
  const [asked, setAsked] = useState<Question & { view: MinesweeperView }>()
  const question = asked?.view === view ? asked : null
  const answer = useWorker<Question, Hint>(Solver, question)
  return {
    value: answer?.ok ? answer.value : null,
    problem: answer?.ok === false ? `There is no hint. ${answer.message}` : null,
    busy: question !== null && !answer,
    ask() {
      if (view.status === 'ready' || view.status === 'playing') setAsked({ type: 'hint', view })
    },
  }
}

/** The odds while they are `wanted`. A game's last odds stay until the next arrive, so that they do not blink. */
export function useOdds(view: MinesweeperView, wanted: boolean, gameNumber: number): Advice<Odds> {
  const question = useMemo((): Question | null => (wanted ? { type: 'odds', view } : null), [wanted, view])
  const answer = useWorker<Question, Odds>(Solver, question)
  const [last, setLast] = useState({ gameNumber, answer })
  if (answer !== last.answer && (answer || !wanted)) setLast({ gameNumber, answer })
  const shown = answer ?? (wanted && last.gameNumber === gameNumber ? last.answer : null)
  return {
    value: shown?.ok ? shown.value : null,
    problem: shown?.ok === false ? `The probabilities cannot be shown. ${shown.message}` : null,
  }
}
