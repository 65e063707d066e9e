import type { Mole, WhackAMoleState } from './model/state'
import { asView, type WhackAMoleView } from './view'

function drawHole(mole: Mole | null): string {
  if (!mole) return '( )'
  if (mole.avoid) return '(!)'
  return mole.hitsLeft > 1 ? `(${Math.min(mole.hitsLeft, 9)})` : '(o)'
}

/**
 * The view for a terminal: a status line, then the holes in a square, each after its number. `(o)` is a mole, `(2)` one
 * that takes two whacks, and `(!)` one to avoid.
 *
 * @example
 * ```ts
 * import { createGame, tick, toText } from '@parlor/whack-a-mole'
 *
 * console.log(toText(tick(createGame({ seed: 1 }), 0)))
 * ```
 */
export function toText(stateOrView: WhackAMoleState | WhackAMoleView): string {
  const { status, round, rounds, score, outOf, timeLeft, multiplier, livesLeft, holes } = asView(stateOrView)
  const left = `${(timeLeft / 1000).toFixed(1)} s left`
  const phase = {
    ready: 'Ready',
    playing: `Round ${round + 1} of ${rounds}, ${left}`,
    break: `Break, ${left}`,
    over: 'Game over',
  }[status]
  const lines = [`${phase}. Score ${score} out of ${outOf}${multiplier > 1 ? ` (×${multiplier})` : ''}.`]
  if (livesLeft !== null) lines[0] += ` Lives: ${livesLeft}.`
  const width = Math.ceil(Math.sqrt(holes.length))
  const digits = String(holes.length).length
  const labelled = holes.map((mole, hole) => `${String(hole + 1).padStart(digits)} ${drawHole(mole)}`)
  for (let hole = 0; hole < holes.length; hole += width) lines.push(labelled.slice(hole, hole + width).join('  '))
  return lines.join('\n')
}
