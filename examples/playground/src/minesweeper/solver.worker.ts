import { generateNoGuess, hint, type NoGuessOptions, probabilities, type SolverView } from '@parlor/minesweeper/solver'
import { answerWith } from '../shared/answer'

export type Question = { type: 'hint' | 'odds'; view: SolverView } | { type: 'board'; options: NoGuessOptions }

answerWith((question: Question) => {
  if (question.type === 'board') return generateNoGuess(question.options)
  return question.type === 'hint' ? hint(question.view) : probabilities(question.view)
})
