import type { Position } from '@parlor/minesweeper'
import type { Hint, Reason } from '@parlor/minesweeper/solver'

/** A cell's part in a hint or a review. */
export interface Highlight extends Position {
  readonly part: 'target' | 'clue' | 'mine' | 'guess' | 'needless-guess'
}

export const NO_HIGHLIGHTS: readonly Highlight[] = []

export function highlight({ row, col }: Position, part: Highlight['part']): Highlight {
  return { row, col, part }
}

export function highlightReason({ clues, mines }: Reason): Highlight[] {
  return [...clues.map((place) => highlight(place, 'clue')), ...mines.map((place) => highlight(place, 'mine'))]
}

export function highlightHint({ reason, action }: Hint): Highlight[] {
  return [...highlightReason(reason), highlight(action, 'target')]
}

export const placeName = ({ row, col }: Position): string => `row ${row + 1}, column ${col + 1}`
