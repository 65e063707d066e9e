import {
  type MinesweeperAction,
  type MinesweeperState,
  type MinesweeperStore,
  type Position,
  randomSeed,
} from '@parlor/minesweeper'
import type { NoGuessBoard, NoGuessOptions } from '@parlor/minesweeper/solver'
import { useEffect, useEffectEvent, useState } from 'react'
import { useWorker } from '../shared/use-worker'
import type { Question } from './solver.worker'
import Solver from './solver.worker?worker&inline'

interface NoGuess {
  /** Stands in for the first reveal. */
  start: (place: Position) => void
  busy: boolean
  problem: string | null
}

/** A no-guess board depends on where play starts, so it is made at the first click and put under the blank one. */
export function useNoGuess(store: MinesweeperStore, dispatch: (action: MinesweeperAction) => void): NoGuess {
  const [order, setOrder] = useState<{
    state: MinesweeperState
    question: { type: 'board'; options: NoGuessOptions }
  }>()
  const question = order?.state === store.getState() ? order.question : null
  const answer = useWorker<Question, NoGuessBoard>(Solver, question)

  const play = useEffectEvent(({ layout, start }: NoGuessBoard) => {
    const { game, version, questionMarks } = store.getState()
    // The actions so far are the flags that were placed before the first click.
    store.load({ game, version, options: { layout, questionMarks }, actions: store.save().actions })
    dispatch({ type: 'reveal', ...start })
  })
  useEffect(() => {
    if (answer?.ok) play(answer.value)
  }, [answer])

  return {
    start(start) {
      const { rows, cols, mines } = store.getView()
      const options = { rows, cols, mines, start, seed: randomSeed() }
      setOrder({ state: store.getState(), question: { type: 'board', options } })
    },
    busy: question !== null && answer?.ok !== false,
    problem:
      answer?.ok === false ? 'No board without a guess was found. Use fewer mines, or turn no-guess boards off.' : null,
  }
}
