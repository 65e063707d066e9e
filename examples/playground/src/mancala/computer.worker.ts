import { bestMove, review, type SearchLimits } from '@parlor/mancala/ai'
import { answerWith } from '../shared/answer'
import type { AnyRecord, AnyState } from './engines'

export type Question = { type: 'move'; state: AnyState; limits: SearchLimits } | { type: 'review'; record: AnyRecord }

/** The work of a whole review, which takes a second or two however long the game is. */
const REVIEW_NODES = 1_500_000

answerWith((question: Question) => {
  if (question.type === 'move') return bestMove(question.state, question.limits)
  return review(question.record, { nodes: Math.ceil(REVIEW_NODES / Math.max(question.record.actions.length, 30)) })
})
