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
  | { type: 'review'; record: MinesweeperRecord; promised: boolean }

export type Review = ReturnType<typeof review>
export type ReviewedMove = Review['moves'][number]

/** A no-guess board and a replay file are layouts, whose records do not say that the first dig was promised safe. */
function reviewOf(record: MinesweeperRecord, promised: boolean): Review {
  const { moves, avoidable } = review(record)
  const [first, ...rest] = moves
  const { layout, start } = Object(record.options)
  const survived = rest.length > 0 || avoidable === null
  if (!promised || !layout || start || !first || !survived) return { moves, avoidable }
  return { moves: [{ index: first.index, cell: first.cell, kind: 'safe', risk: 0, leastRisk: 0 }, ...rest], avoidable }
}

answerWith((question: Question) => {
  if (question.type === 'board') return generateNoGuess(question.options)
  if (question.type === 'review')
    return { ...reviewOf(question.record, question.promised), stats: playStats(question.record) }
  return question.type === 'hint' ? hint(question.view) : probabilities(question.view)
})
