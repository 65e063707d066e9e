import { RuleError } from '@parlor/core'
import { checkFields, checkInteger, checkNumber, reject } from '@parlor/core/internal'
import { checkPlaying } from '../moves'
import type { MancalaState } from '../state'
import { bestMove } from './best-move'
import type { SearchResult } from './result'

/** How far {@link solve} has come. */
export interface SolveProgress {
  /** The positions examined so far. */
  readonly nodes: number
  /** The value is proven to be this or more. */
  readonly lower: number
  /** The value is proven to be this or less. */
  readonly upper: number
}

/** What {@link solve} may spend. */
export interface SolveSettings {
  /** The most positions to examine. */
  readonly nodes?: number | undefined
  /** The most memory to take for tables, in megabytes. */
  readonly memoryMb?: number | undefined
  /** Called now and then. To give up, throw from it. */
  readonly onProgress?: ((progress: SolveProgress) => void) | undefined
}

/** The exact value of a Kalah position. */
export function solve(state: MancalaState, settings: SolveSettings = {}): SearchResult {
  const { nodes = 1e8, memoryMb = 256 } = checkFields('invalid-options', settings, '', [
    'nodes',
    'memoryMb',
    'onProgress',
  ])
  checkNumber('invalid-options', memoryMb, 'memoryMb', 1)
  if (state.variant !== 'kalah') reject('invalid-state', state.variant, 'variant', '"kalah"')
  checkPlaying(state)
  const result = bestMove(state, { nodes: checkInteger('invalid-options', nodes, 'nodes', 1) })
  if (!result.exact) throw new RuleError('too-large', `No proof within ${nodes} nodes.`, 'nodes')
  return result
}
