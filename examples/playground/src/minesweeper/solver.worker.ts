import type { MinesweeperRecord } from '@parlor/minesweeper'
import { playStats } from '@parlor/minesweeper/replays'
import {
  generateNoGuess,
  hint,
  type NoGuessOptions,
  probabilities,
  review,
  type SolverView,
} from '@parlor/minesweeper/solver'
import { answerWith } from '../shared/answer'

export type Question =
  | { type: 'hint' | 'odds'; view: SolverView }
  | { type: 'board'; options: NoGuessOptions }
  | { type: 'review'; record: MinesweeperRecord }

answerWith((question: Question) => {
  if (question.type === 'board') return generateNoGuess(question.options)
  if (question.type === 'review') return { ...review(question.record), stats: playStats(question.record) }
  return question.type === 'hint' ? hint(question.view) : probabilities(question.view)
})
