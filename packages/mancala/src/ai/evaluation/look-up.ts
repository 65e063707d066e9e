/** The weights and the rule of capture, laid out for one width of board so that an evaluation only looks things up. */
import type { CaptureRule } from './threats'
import { traitsOf } from './traits'
import {
  cellOf,
  filledCellOf,
  PATTERNS,
  PIT,
  patternTableOf,
  phaseOf,
  ROW,
  TEMPO,
  THREAT,
  tableOf,
  tuzdykCell,
  type Weights,
} from './weights'

/** The entries of a table. Where they are counts, the last two stand for all greater ones, even and odd. */
export const ENTRIES = 64

/** The entry of a count. */
export function entryOf(count: number): number {
  return count < ENTRIES ? count : ENTRIES - 2 + (count & 1)
}

/** A blend begins with the single terms, which are where the weights have them. Then come the filled pits, 10 by 10. */
export const FILLED = 4
/** Then come the two sides, a table of the mover's and then the same of the opponent's. The first are as in the weights. */
const SIDES = 2 * ENTRIES
/** A side's table by the pattern next to its store. That of the three pits before follows. */
export const PATTERN: number = PIT
/** By the number of the tuzdyk in its row. */
export const TUZDYKS: number = PIT + 2
/** By the stones in its first pit. The other pits follow. */
export const PITS: number = PIT + 3

/** Where a side's table is in a blend. */
export function placeOf(table: number, side: number): number {
  return SIDES + (2 * table + side) * ENTRIES
}

/** The fields of a pit with some count: see `traitsOf` and `CaptureRule`. */
export const TRAITS = 0
export const REACH = 1
export const PREY = 2
export const FIELDS = 4

/** The most steps in which the weights change as the board empties. More would crowd the processor's cache. */
const MAX_STAGES = 48

/** Tables for one set of weights on one width of board. Only the pits nearest the store have weights on a wider one. */
export class LookUp {
  /** Its traits, reach and prey, for each pit and count. */
  readonly pits: Int32Array
  /** The weights for each count of stones in play, once they have been needed. */
  readonly blends: (Int16Array | undefined)[]
  /** For each entry of a blend, the index of its weight, or -1. */
  private readonly sources: Int32Array
  private readonly stages: Int16Array[] = []

  constructor(
    readonly weights: Weights,
    readonly rule: CaptureRule,
    readonly width: number,
  ) {
    this.pits = new Int32Array(width * ENTRIES * FIELDS)
    for (let pit = 0, at = 0; pit < width; pit++) {
      for (let count = 0; count < ENTRIES; count++, at += FIELDS) {
        if (width - pit <= weights.width)
          this.pits[at + TRAITS] = traitsOf(width - pit, count, weights.width, rule.keepsOne)
        if (count > 0 && count < ENTRIES - 2) this.pits[at + REACH] = rule.reachOf(pit, count, width)
        this.pits[at + PREY] = rule.preyOf(pit, count, width)
      }
    }
    this.blends = new Array(weights.stones + 1).fill(undefined)
    this.sources = sourcesOf(weights, width)
  }

  /** The share of the stones that a count in play is rounded to. */
  shareOf(inPlay: number): number {
    const stages = Math.min(this.weights.stones, MAX_STAGES)
    return Math.round((inPlay * stages) / this.weights.stones) / stages
  }

  /** Blends the weights for a count of stones in play, from the phases on either side of it. */
  blend(inPlay: number): Int16Array {
    const share = this.shareOf(inPlay)
    const stage = Math.round(share * MAX_STAGES)
    this.stages[stage] ??= this.mix(...phaseOf(this.weights, share))
    this.blends[inPlay] = this.stages[stage]
    return this.stages[stage]
  }

  private mix(phase: number, share: number): Int16Array {
    const { sources, weights } = this
    const above = weights.phases[phase + 1]!
    const mixed = weights.phases[phase]!.map((below, index) => Math.round(below + share * (above[index]! - below)))
    const blend = new Int16Array(sources.length)
    for (let at = 0; at < sources.length; at++) if (sources[at]! >= 0) blend[at] = mixed[sources[at]!]!
    // The pits that a narrower board lacks are always empty.
    for (let missing = this.width; missing < weights.width; missing++) {
      blend[TEMPO]! += mixed[tableOf(weights, 0, PIT + missing)]! + mixed[tableOf(weights, 1, PIT + missing)]!
    }
    return blend
  }
}

function sourcesOf(weights: Weights, width: number): Int32Array {
  const { cap } = weights
  const sources = new Int32Array(placeOf(PITS + width, 0)).fill(-1)
  const fill = (place: number, count: number, sourceOf: (entry: number) => number): void => {
    for (let entry = 0; entry < count; entry++) sources[place + entry] = sourceOf(entry)
  }
  fill(0, ROW + 2, (term) => term)
  for (let own = 0; own <= weights.width; own++) {
    fill(FILLED + 10 * own, weights.width + 1, (other) => filledCellOf(weights, own, other))
  }
  for (const side of [0, 1]) {
    for (let table = THREAT; table < PIT; table++) {
      fill(placeOf(table, side), ENTRIES, (count) => tableOf(weights, side, table) + cellOf(count, cap))
    }
    for (const triple of [0, 1]) {
      fill(placeOf(PATTERN + triple, side), PATTERNS, (pattern) => patternTableOf(weights, side, triple) + pattern)
    }
    for (let pit = Math.max(width - weights.width, 0); pit < width; pit++) {
      const table = tableOf(weights, side, PIT + width - 1 - pit)
      fill(placeOf(PITS + pit, side), ENTRIES, (count) => table + cellOf(count, cap))
      sources[placeOf(TUZDYKS, side) + pit + 1] = table + tuzdykCell(cap)
    }
  }
  return sources
}

/** What was last made for each set of weights. Making it takes longer than a short search. */
const latest = new WeakMap<Weights, LookUp>()

/** The tables for these weights on a board. */
export function lookUpFor(weights: Weights, rule: CaptureRule, width: number): LookUp {
  const known = latest.get(weights)
  const lookUp = known?.width === width && known.rule === rule ? known : new LookUp(weights, rule, width)
  latest.set(weights, lookUp)
  return lookUp
}
