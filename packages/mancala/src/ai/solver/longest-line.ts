import { checkLimit } from '@parlor/core/kit'
import { MAX_PLIES } from '../trees/tree'

/** Refuses a position whose children would not fit on the solver's stack. */
export function checkPly(ply: number): void {
  if (ply >= MAX_PLIES) checkLimit(ply + 1, MAX_PLIES, '', 'sowings in a line of play')
}
