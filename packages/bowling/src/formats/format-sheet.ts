import { checkState } from '@parlor/core/kit'
import { game } from '../model/game'
import type { BowlingState } from '../model/state'
import { isWeighted, RULES } from '../model/variants'
import { defaultName } from '../rules/card'
import { framesOf, type MarkedFrame } from '../rules/frames'

/** A frame's marks, with each split in brackets. */
export function writtenMarks({ marks, balls }: MarkedFrame): string[] {
  return marks.map((mark, index) => (balls[index]!.split ? `(${mark})` : mark))
}

/**
 * The game as marks, finished or not, one line a player. `parseSheet` reads back the same marks, splits and totals. A
 * sheet holds no variant, handicap, lineup, withdrawal or leave; to keep everything, store the state itself.
 *
 * @example
 * ```ts
 * import { createGame, formatSheet, roll } from '@parlor/bowling'
 *
 * formatSheet([10, 7, 3, 9, 0].reduce(roll, createGame())) // => 'X 7/ 9-'
 * formatSheet([10, 7].reduce(roll, createGame({ players: ['Ann', 'Bo'] }))) // => 'Ann: X\nBo: 7'
 * formatSheet([15, 10, 2, 0].reduce(roll, createGame({ variant: 'five-pin' }))) // => 'X | 10 2 -'
 * ```
 */
export function formatSheet(state: BowlingState): string {
  checkState(game, state)
  const rules = RULES[state.variant]
  const [betweenBalls, betweenFrames] = isWeighted(rules) ? [' ', ' | '] : ['', ' ']
  // No line can be misread: it has no `||`, and as a miss is a dash, a frame of digits is a number above a full rack.
  const lines = state.players.map((player) => {
    const marks = framesOf(rules, player)
      .filter(({ kind }) => kind !== 'empty')
      .map((frame) => writtenMarks(frame).join(betweenBalls))
      .join(betweenFrames)
    const isUnnamed = state.players.length === 1 && player.name === defaultName(0)
    return isUnnamed ? marks : `${player.name}: ${marks}`.trimEnd()
  })
  return lines.join('\n')
}
