/**
 * A computer opponent and coach for every game of the package ({@link bestMove}, {@link analyze}, {@link review}), and an
 * exact solver for Kalah ({@link solve}). Results are plain JSON, so a search runs in a Web Worker as it is.
 *
 * @module @parlor/mancala/ai
 */
export { analyze, bestMove } from './best-move'
export type { Level } from './levels'
export type { SearchLimits } from './limits'
export type { SearchResult } from './result'
export { type Review, type ReviewedMove, review } from './review'
export { type SolveProgress, type SolveSettings, solve } from './solver/solve'
