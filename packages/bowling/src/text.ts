import { writtenMarks } from './formats/format-sheet'
import type { BowlingState, Turn } from './model/state'
import { asView, type BowlingView, type PlayerView } from './view'

function heading({ name, score, penalty, handicap, total, withdrawn }: PlayerView, up: Turn | null): string {
  const fouls = penalty ? ` (${penalty} off for fouls)` : ''
  const status = withdrawn ? ' (withdrawn)' : up ? ` (${up.bowler ? `${up.bowler} ` : ''}to bowl)` : ''
  return `${name}: ${score}${fouls}${handicap ? ` + ${handicap} = ${total}` : ''}${status}`
}

/**
 * The score card for a terminal: each player's marks, with splits in brackets, over their running totals. Its layout may
 * change; use `formatSheet` for text that is to be read back.
 *
 * @example
 * ```ts
 * import { parseSheet, toText } from '@parlor/bowling'
 *
 * console.log(toText(parseSheet('Ann: X 7/ (8)1')))
 * ```
 */
export function toText(stateOrView: BowlingState | BowlingView): string {
  const { players, boxes, turn } = asView(stateOrView)
  const marks = players.map(({ frames }) => frames.map((frame) => writtenMarks(frame).join(' ')))
  const widths = boxes.map((balls, frame) => Math.max(2 * balls - 1, ...marks.map((row) => row[frame]!.length)))
  const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`
  const rule = `+${widths.map((width) => '-'.repeat(width + 2)).join('+')}+`
  const numbers = widths.map((width, frame) => `${frame + 1}`.padEnd(width))
  // A name has a line to itself, since the width of its characters on a terminal is unknown.
  const cards = players.flatMap((player, index) => [
    heading(player, index === turn?.player ? turn : null),
    rule,
    row(marks[index]!.map((cell, frame) => cell.padEnd(widths[frame]!))),
    row(player.frames.map(({ total }, frame) => `${total ?? ''}`.padStart(widths[frame]!))),
    rule,
  ])
  return [`  ${numbers.join('   ')}`.trimEnd(), ...cards].join('\n')
}
