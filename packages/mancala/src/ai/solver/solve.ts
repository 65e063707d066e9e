import { RuleError } from '@parlor/core'
import { figure } from '@parlor/core/internal'
import { checkPlaying, checkState, readFields, readInteger, readNumber } from '@parlor/core/kit'
import { game } from '../../model/game'
import type { KalahState, MancalaState } from '../../model/state'
import { countStones, rowOf } from '../../rules/board'
import { Budget, OUT_OF_BUDGET } from '../budget'
import { actionsOf, treeOf } from '../games'
import { readCallback } from '../limits'
import type { SearchResult } from '../result'
import { AGAIN, ENDED, ROOT, type Tree } from '../trees/tree'
import { Prover } from './prover'

/** How far {@link solve} has come. */
export interface SolveProgress {
  /** The work done so far. */
  readonly nodes: number
  /** The value is proven to be this or more. */
  readonly lower: number
  /** The value is proven to be this or less. When the bounds meet, only the line remains to be traced. */
  readonly upper: number
}

/** What {@link solve} may spend, and whom it tells. */
export interface SolveSettings {
  /**
   * The most work to do. A node is one position examined on a usual board; a wide board or a long relay costs several.
   * The default is 55 million, which takes under a minute and is enough for Kalah(6,4).
   */
  readonly nodes?: number | undefined
  /**
   * The most that its tables and stacks may take, in megabytes: 1 or more, 256 by default. The tables start tiny and
   * grow with the work, never past 2,048. Less memory means more nodes, never another value.
   */
  readonly memoryMb?: number | undefined
  /** Called whenever a bound moves, and about every 131,072 nodes. To give up, throw from it. */
  readonly onProgress?: ((progress: SolveProgress) => void) | undefined
}

interface Allowance {
  readonly nodes: number
  readonly bytes: number
  readonly onProgress: SolveSettings['onProgress']
}

const DEFAULT_NODES = 55e6
const NODES_PER_REPORT = 1 << 17
const MEGABYTE = 1_000_000
const MAX_MEGABYTES = 2048
/** Held back for the garbage and compiled code that a long solve leaves on the engine's heap. */
const HEAP_SHARE = 1 / 8
/** Enough for the move lists of the longest line, and the fixed look-up tables. */
const STACK_BYTES = 80_000
/** About what having the move is worth in a middle game, in stones. It makes the first guess a close one. */
const TEMPO = 3

function readSettings(settings: unknown): Allowance {
  const keys = ['nodes', 'memoryMb', 'onProgress'] as const
  const { nodes = DEFAULT_NODES, memoryMb = 256, onProgress } = readFields(settings, '', keys)
  return {
    nodes: readInteger(nodes, 'nodes', 1),
    bytes: Math.min(readNumber(memoryMb, 'memoryMb', 1), MAX_MEGABYTES) * MEGABYTE,
    onProgress: readCallback(onProgress, 'onProgress'),
  }
}

/** Perfect play from the root to the end: at each position, a move that is proven to keep the value. */
function traceLine(tree: Tree, prover: Prover, value: number): number[] {
  const line: number[] = []
  for (let node = ROOT, margin = value; ; ) {
    prover.search(node, line.length, margin)
    const pit = prover.provingPit
    const result = tree.play(node, line.length, pit)
    node = tree.childOf(line.length, pit)
    line.push(pit)
    if (result === ENDED) return line
    if (result !== AGAIN) margin = 0 - margin
  }
}

/** The lead, the move, and a quarter of what the mover would gain if the rows were swept now. */
function firstGuess({ pits, turn, rules }: KalahState, lead: number, stones: number): number {
  const surplus = 2 * countStones(rowOf(pits, turn).map((pit) => pits[pit]!)) - stones
  return Math.trunc(lead + (rules.leftovers === 'owner' ? surplus / 4 : 0)) + TEMPO
}

/** MTD(f): null-window tests, each at the bound that the last one gave, until the bounds meet. */
function solveKalah(state: KalahState, { nodes, bytes, onProgress }: Allowance): SearchResult {
  const budget = new Budget()
  const tree = treeOf(state, budget)
  const lead = tree.leadOf(ROOT)
  const stones = tree.stonesOf(ROOT)
  let lower = lead - stones
  let upper = lead + stones
  let guess = Math.min(firstGuess(state, lead, stones), upper)
  const report = (): void => onProgress?.({ nodes: budget.nodes, lower, upper })
  const prover = new Prover(tree, state.rules, budget, bytes * (1 - HEAP_SHARE) - tree.words.byteLength - STACK_BYTES)
  budget.enforce(nodes, NODES_PER_REPORT, () => {
    prover.reserve()
    report()
  })
  while (lower < upper) {
    const beta = Math.max(guess, lower + 1)
    guess = prover.search(ROOT, 0, beta)
    if (guess >= beta) lower = guess
    else upper = guess
    report()
  }
  const line = actionsOf(state, traceLine(tree, prover, lower))
  return { action: line[0]!, value: lower, exact: true, depth: line.length, nodes: budget.nodes, line }
}

/**
 * Solves a position of Kalah, under any switches: its value with perfect play, and a perfect line to the end of the game,
 * whose length is `depth`. On six pits, 30 stones in play take a moment and 48 take seconds; the opening of the default
 * game, with 72, is out of reach. The call blocks, so run a long one in a worker.
 *
 * @throws `too-large` past `nodes`, or if a line that it searches passes 256 sowings; `invalid-state` for another game;
 * `game-over` if there is no move to make; `invalid-options` for bad settings.
 * @example
 * ```ts
 * import { createGame } from '@parlor/mancala'
 * import { solve } from '@parlor/mancala/ai'
 *
 * solve(createGame({ pitsPerSide: 4, stonesPerPit: 3 })).value // => 6
 * ```
 */
export function solve(state: MancalaState, settings: SolveSettings = {}): SearchResult {
  checkState(game, state)
  const allowance = readSettings(settings)
  if (state.variant !== 'kalah') {
    throw new RuleError('invalid-state', 'Only a game of Kalah can be solved. For Oware, use bestMove.', 'variant')
  }
  checkPlaying(game, state)
  try {
    return solveKalah(state, allowance)
  } catch (error) {
    if (error !== OUT_OF_BUDGET) throw error
    const limit = allowance.nodes
    const message = `No proof within ${figure(limit)} nodes. Allow more, or use bestMove.`
    throw new RuleError('too-large', message, 'nodes', { reason: 'no-proof', params: { limit } })
  }
}
