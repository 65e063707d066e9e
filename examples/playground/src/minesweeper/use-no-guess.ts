import { layout, type MinesweeperAction, type MinesweeperStore, type Position, randomSeed } from '@parlor/minesweeper'
import type { NoGuessBoard, NoGuessOptions } from '@parlor/minesweeper/solver'
import { useEffect, useEffectEvent, useState } from 'react'
import { useWorker } from '../shared/use-worker'
import type { Question } from './solver.worker'
import Solver from './solver.worker?worker&inline'

interface NoGuess {
  /** Stands in for the first reveal. */
  start: (place: Position) => void
  /** Whether a board is being made to start from this cell. */
  isStart: (place: Position) => boolean
  busy: boolean
  problem: string | null
}

/** A no-guess board depends on where play starts, so it is made at the first click and put under the blank one. */
export function useNoGuess(
  store: MinesweeperStore,
  gameNumber: number,
  dispatch: (action: MinesweeperAction) => void,
): NoGuess {
  const [order, setOrder] = useState<{
    gameNumber: number
    question: { type: 'board'; options: NoGuessOptions }
  }>()
  const question = order?.gameNumber === gameNumber && layout(store.getState()) === null ? order.question : null
  const answer = useWorker<Question, NoGuessBoard>(Solver, question)

  const play = useEffectEvent((board: NoGuessBoard) => {
    const { game, version, questionMarks, countClicks } = store.getState()
    // The actions so far are the flags that were placed before the first dig, or while the board was being made.
    store.load({
      game,
      version,
      options: { layout: board.layout, questionMarks, countClicks },
      actions: store.save().actions,
    })
    dispatch({ type: 'reveal', ...board.start })
  })
  useEffect(() => {
    if (answer?.ok) play(answer.value)
  }, [answer])

  const busy = question !== null && answer?.ok !== false
  return {
    start(start) {
      const { rows, cols, mines } = store.getView()
      const options = { rows, cols, mines, start, seed: randomSeed() }
      setOrder({ gameNumber, question: { type: 'board', options } })
    },
    isStart: ({ row, col }) => busy && question.options.start.row === row && question.options.start.col === col,
    busy,
    problem:
      answer?.ok === false ? 'No board without a guess was found. Use fewer mines, or turn no-guess boards off.' : null,
  }
}
