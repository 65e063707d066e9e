import { figure, plural, type Sentences, tell } from '@parlor/core/internal'
import type { MinesweeperEvent } from './model/events'
import { cellLabel } from './model/labels'
import type { Mark } from './model/state'
import { asView, type MinesweeperView } from './view'

const MARKS: Readonly<Record<Mark, string>> = {
  flag: 'is flagged',
  question: 'has a question mark',
  hidden: 'is no longer marked',
}

const SENTENCES: Sentences<MinesweeperEvent, MinesweeperView> = {
  revealed({ cells, counts }, { cols }) {
    const first = cellLabel(Math.floor(cells[0]! / cols), cells[0]! % cols)
    if (cells.length > 1) return `${figure(cells.length)} cells open, beginning with ${first}.`
    return `${first} opens, and touches ${plural(counts[0]!, 'mine')}.`
  },
  marked: ({ row, col, mark }) => `${cellLabel(row, col)} ${MARKS[mark]}.`,
  exploded: ({ row, col }) => `The mine at ${cellLabel(row, col)} explodes.`,
  gameOver: ({ outcome: { won, elapsed } }) =>
    won ? `You clear the board${elapsed > 0 ? ` in ${elapsed / 1000} s` : ''}.` : 'You lose.',
}

/**
 * One plain sentence about an event, for a log or a screen reader.
 *
 * @param view - The view after the step.
 * @example
 * ```ts
 * import { createGame, describeEvent, view } from '@parlor/minesweeper'
 *
 * const game = view(createGame({ level: 'beginner', seed: 1 }))
 * describeEvent({ type: 'marked', row: 3, col: 1, mark: 'flag' }, game) // => 'B4 is flagged.'
 * ```
 */
export function describeEvent(event: MinesweeperEvent, view: MinesweeperView): string {
  return tell(SENTENCES, event, asView(view))
}
