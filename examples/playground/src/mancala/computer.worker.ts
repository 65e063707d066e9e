import type { MancalaState } from '@parlor/mancala'
import { bestMove, type SearchLimits } from '@parlor/mancala/ai'
import { answerWith } from '../shared/answer'

export interface Question {
  state: MancalaState
  limits: SearchLimits
}

answerWith(({ state, limits }: Question) => bestMove(state, limits))
