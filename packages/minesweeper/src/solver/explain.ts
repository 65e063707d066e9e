import type { Position } from '../model/state'
import type { Guess } from './guess/choose'

/**
 * What a hint rests on. The proofs, simplest first: `'clue'` (one number), `'pair'` (two numbers that overlap),
 * `'frontier'` (a connected run of numbers) and `'mine-count'` (the numbers and the mines that are left). Then
 * `'first-click'`, and the guesses: `'fifty-fifty'` (a risk that no play avoids), `'endgame'` (the best, by a search of
 * every layout), `'guess'` (the best, by looking ahead) and `'estimate'` (the safest, as far as the budget allows).
 */
export type ReasonKind =
  'clue' | 'pair' | 'frontier' | 'mine-count' | 'first-click' | 'fifty-fifty' | 'endgame' | 'guess' | 'estimate'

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
  /** An explanation in English. It names no coordinates, so show it with the cells highlighted. */
  readonly text: string
}

function percent(chance: number): string {
  return chance < 0.001 ? 'under 0.1%' : `${Number((chance * 100).toFixed(1))}%`
}

/** The sentence for a proof, from the numbers that its clues show and the mines that are not yet proved. */
export function proofText(kind: ReasonKind, shown: readonly number[], minesLeft: number): string {
  const [first, second] = shown
  if (kind === 'clue') {
    if (first === 0) return 'The 0 touches no mine, so this cell is safe.'
    return `The ${first} already touches ${first === 1 ? 'its mine' : `its ${first} mines`}, so this cell is safe.`
  }
  if (kind === 'pair') {
    return shown.length > 2
      ? `Comparing these ${shown.length} numbers two at a time leaves no mine for this cell.`
      : `The ${first} and the ${first === second ? 'other ' : ''}${second} share cells, and what one needs leaves the other no mine for this cell.`
  }
  if (kind === 'frontier') return `No way to satisfy these ${shown.length} numbers together puts a mine on this cell.`
  if (minesLeft === 0) return 'Every mine is accounted for, so this cell is safe.'
  return `No way to place the last ${minesLeft === 1 ? 'mine' : `${minesLeft} mines`} puts one on this cell.`
}

/** The sentence for the proof of a mine, from the numbers that its clues show. */
export function mineText(kind: ReasonKind, shown: readonly number[]): string {
  const [first, second] = shown
  if (kind === 'clue') {
    return first === 1
      ? 'The 1 touches no other unopened cell, so this one is a mine.'
      : `The ${first} touches just ${first} unopened cells, so each of them is a mine.`
  }
  if (kind === 'pair') {
    return `The ${first} and the ${first === second ? 'other ' : ''}${second} cannot both be satisfied unless this cell is a mine.`
  }
  if (kind === 'frontier')
    return `Every way to satisfy these ${shown.length} numbers together puts a mine on this cell.`
  return 'Every way to place all the mines that fits the numbers puts one on this cell.'
}

/** The sentence for a guess. */
export function guessText({ kind, risk, winChance }: Guess): string {
  const odds = `Its risk is ${percent(risk)}`
  if (kind === 'estimate') return `There are too many layouts to count, but this cell looks safest. ${odds}, roughly.`
  if (kind === 'fifty-fifty') return `No other cell can ever settle this one, so it is best tried now. ${odds}.`
  if (kind === 'guess')
    return `No cell is sure to be safe. This one best combines safety with what it may show. ${odds}.`
  return `No cell is sure to be safe. ${odds}, and perfect play from it wins ${percent(winChance!)} of games, the most of any.`
}

/** The sentence for the first click. */
export function firstClickText(risk: number): string {
  return risk === 0
    ? 'The first click is always safe, and this is a good place to begin.'
    : `Nothing is known yet, and a corner is the likeliest cell to open an area. Its risk is ${percent(risk)}.`
}
