/** The slowest calls that are within the limits, each with the default budget. */
import { createGame, type MancalaOptions, type MancalaRecord, presets, RuleError } from '@parlor/mancala'
import { bestMove, review, solve } from '@parlor/mancala/ai'
import * as togyzkumalak from '@parlor/mancala/togyzkumalak'
import type { State } from './games'
import { randomMoves } from './random-games'

/** A call, and the most clears that it may take. */
export interface WorstCall {
  readonly atMost: number
  /** Sets it up, and returns the part to time, which says how it ended. */
  readonly prepare: () => () => string
}

const FULLEST = { pitsPerSide: 24, stonesPerPit: 100 }
const RELAY = { ...FULLEST, rules: { relay: true } }
const OWARE: MancalaOptions = { ...FULLEST, variant: 'oware', rules: { grandSlam: 'illegal' } }

function orRefused(call: () => string): () => string {
  return () => {
    try {
      return call()
    } catch (error) {
      if (error instanceof RuleError && error.code === 'too-large') return `refused (${error.reason})`
      throw error
    }
  }
}

function searching(state: State, depth: number): WorstCall {
  return { atMost: 15_000, prepare: () => () => `depth ${bestMove(state, { depth }).depth}` }
}

function solving(options: MancalaOptions): WorstCall {
  return { atMost: 25_000, prepare: () => orRefused(() => `value ${solve(createGame(options)).value}`) }
}

function reviewing(options: MancalaOptions): WorstCall {
  const prepare = (): (() => string) => {
    const actions = randomMoves(1, createGame(options)).map((pit) => ({ type: 'sow', pit }) as const)
    const record: MancalaRecord = { game: 'mancala', version: 1, options, actions: actions.slice(0, 50_000) }
    return orRefused(() => `${review(record).moves.length} moves`)
  }
  return { atMost: 25_000, prepare }
}

/** By what each does. */
export const WORST_CALLS: Readonly<Record<string, WorstCall>> = {
  '`bestMove` at depth 8, 24 pits of 100 with `relay`': searching(createGame(RELAY), 8),
  '`bestMove` at depth 256, Oware on 24 pits of 100': searching(createGame(OWARE), 256),
  '`bestMove` at depth 256, Togyzkumalak': searching(togyzkumalak.createGame(), 256),
  '`solve` Sungka': solving(presets.sungka),
  '`solve` Kalah(6,6)': solving({}),
  '`solve` Kalah(24,1)': solving({ pitsPerSide: 24, stonesPerPit: 1 }),
  '`review` Kalah on 24 pits of 100': reviewing(FULLEST),
  '`review` Oware on 24 pits of 100': reviewing(OWARE),
}
