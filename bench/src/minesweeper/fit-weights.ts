/**
 * `pnpm fit:minesweeper` fits the weights of the solver's guesses, and rewrites their source file. The same solver gives
 * the same weights on any machine. Playing the games takes most of the time, so after a change to the features alone,
 * `--reuse` takes those of the last run.
 */
import { parseArgs } from 'node:util'
import { onEveryCore } from '../cores'
import { writeSource } from '../write-source'
import type { Batch } from './fitting/batch'
import type { Example } from './fitting/examples'
import { fit } from './fitting/regression'

const BATCHES = 25

const { reuse } = parseArgs({ options: { reuse: { type: 'boolean', default: false } } }).values
const batches = Array.from({ length: BATCHES }, (_, number): Batch => ({ number, reuse }))
const worker = new URL('fitting/batch.ts', import.meta.url)
const examples = (await onEveryCore<Batch, Example[]>(worker, 'examplesOf', batches)).flat()
console.log(`Fitting to ${examples.flat().length} guesses in ${examples.length} positions`)
writeSource('packages/minesweeper/src/solver/guess/fitted-weights.ts', [
  "import type { Weights } from './features'",
  '',
  '/** Written by `pnpm fit:minesweeper`. */',
  `export const WEIGHTS: Weights = ${JSON.stringify(fit(examples))}`,
])
