import type { Position } from '../model/state'

/**
 * What a hint rests on. The proofs, simplest first: `'clue'` (one number), `'pair'` (two numbers that overlap),
 * `'frontier'` (a connected run of numbers) and `'mine-count'` (the numbers and the mines that are left). Then
 * `'first-click'`, and the guesses: `'fifty-fifty'` (a risk that no play avoids), `'endgame'` (the best, by a search of
 * every layout), `'guess'` (the best, by looking ahead) and `'estimate'` (the safest, as far as the budget allows).
 */
export type ReasonKind =
  'clue' | 'pair' | 'frontier' | 'mine-count' | 'first-click' | 'fifty-fifty' | 'endgame' | 'guess' | 'estimate'

/** Every figure in a reason's `text`. With the `kind`, they are all that an app needs to say it in another language. */
export interface ReasonParams {
  /** The probability that the cell is a mine: 0 in the proof of a safe cell, and 1 in the proof of a mine. */
  readonly risk: number
  /** For `'clue'`, `'pair'` and `'frontier'`: the number that each of the `clues` shows. */
  readonly numbers?: readonly number[]
  /** How many of those there are. */
  readonly clueCount?: number
  /** For a cell that is safe by `'mine-count'`: how many mines are not yet proved. */
  readonly minesLeft?: number
  /** For `'endgame'`: the probability of winning with perfect play. */
  readonly winChance?: number
  /** Whether the hinted cell has a flag, which must come off first. It is left out otherwise. */
  readonly flagged?: boolean
}

/** Why a hint was given, or why a cell was a mine, for a UI to highlight and to say. */
export interface Reason {
  /** The kind of proof or guess. */
  readonly kind: ReasonKind
  /** The open cells whose numbers prove what the cell is, or for a guess the ones that touch it. */
  readonly clues: readonly Position[]
  /**
   * The cells that the proof counts as mines, each of which is proved in turn, flagged or not. In the proof of a
   * mine, it is that mine alone.
   */
  readonly mines: readonly Position[]
  /** The figures in `text`. */
  readonly params: ReasonParams
  /** An explanation in English. It names no coordinates, so show it with the cells highlighted. */
  readonly text: string
}

function percent(chance: number): string {
  return chance < 0.001 ? 'under 0.1%' : `${Number((chance * 100).toFixed(1))}%`
}

function safeText(kind: ReasonKind, { numbers: [first, second] = [], clueCount, minesLeft }: ReasonParams): string {
  if (kind === 'clue') {
    if (first === 0) return 'The 0 touches no mine, so this cell is safe.'
    return `The ${first} already touches ${first === 1 ? 'its mine' : `its ${first} mines`}, so this cell is safe.`
  }
  if (kind === 'pair') {
    return clueCount! > 2
      ? `Comparing these ${clueCount} numbers two at a time leaves no mine for this cell.`
      : `The ${first} and the ${first === second ? 'other ' : ''}${second} share cells, and what one needs leaves the other no mine for this cell.`
  }
  if (kind === 'frontier') return `No way to satisfy these ${clueCount} numbers together puts a mine on this cell.`
  if (minesLeft === 0) return 'Every mine is accounted for, so this cell is safe.'
  return `No way to place the last ${minesLeft === 1 ? 'mine' : `${minesLeft} mines`} puts one on this cell.`
}

function mineText(kind: ReasonKind, { numbers: [first, second] = [], clueCount }: ReasonParams): string {
  if (kind === 'clue') {
    return first === 1
      ? 'The 1 touches no other unopened cell, so this one is a mine.'
      : `The ${first} touches just ${first} unopened cells, so each of them is a mine.`
  }
  if (kind === 'pair') {
    return `The ${first} and the ${first === second ? 'other ' : ''}${second} cannot both be satisfied unless this cell is a mine.`
  }
  if (kind === 'frontier') return `Every way to satisfy these ${clueCount} numbers together puts a mine on this cell.`
  return 'Every way to place all the mines that fits the numbers puts one on this cell.'
}

/** The sentence for a reason, which depends on nothing else. */
export function explain(kind: ReasonKind, params: ReasonParams): string {
  const { risk, winChance, flagged } = params
  if (flagged) return `${explain(kind, { ...params, flagged: false })} Take its flag off first.`
  const odds = `Its risk is ${percent(risk)}`
  switch (kind) {
    case 'first-click':
      return risk === 0
        ? 'The first click is always safe, and this is a good place to begin.'
        : `Nothing is known yet, and a corner is the likeliest cell to open an area. ${odds}.`
    case 'estimate':
      return `There are too many layouts to count, but this cell looks safest. ${odds}, roughly.`
    case 'fifty-fifty':
      return `No other cell can ever settle this one, so it is best tried now. ${odds}.`
    case 'guess':
      return `No cell is sure to be safe. This one best combines safety with what it may show. ${odds}.`
    case 'endgame':
      return `No cell is sure to be safe. ${odds}, and perfect play from it wins ${percent(winChance!)} of games, the most of any.`
    default:
      return risk === 1 ? mineText(kind, params) : safeText(kind, params)
  }
}

/** The figures of a proof by `numbers`. A proof by the mine count may rest on thousands, and names none. */
export function proofParams(kind: ReasonKind, numbers: readonly number[]): Pick<ReasonParams, 'numbers' | 'clueCount'> {
  return kind === 'mine-count' ? {} : { numbers, clueCount: numbers.length }
}
