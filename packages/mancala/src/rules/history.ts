/** Oware remembers positions as text. One is written for every move, so it is made in one piece, from character codes. */
import type { Player } from '../model/state'
import { type Pits, storeOf } from './board'

const ZERO = 48
const DASH = 45
const SIDES = 'SN'

function pushDigits(codes: number[], count: number): void {
  if (count > 9) pushDigits(codes, Math.floor(count / 10))
  codes.push(ZERO + (count % 10))
}

/** A position as the history holds it, which is also its notation: both rows, both stores, and the player to move. */
export function positionText(pits: Pits, turn: Player): string {
  const store = storeOf(pits, 0)
  const last = pits.length - 1
  const codes: number[] = []
  for (let field = 0; field <= last; field++) {
    const pit = field < store || field === last ? field : field === last - 1 ? store : field + 1
    pushDigits(codes, pits[pit]!)
    codes.push(DASH)
  }
  codes.push(SIDES.charCodeAt(turn))
  return String.fromCharCode(...codes)
}

/** The pits of a position in the history. */
export function pitsOfText(text: string): number[] {
  const pits: number[] = []
  for (let at = 0, count = 0; at < text.length - 1; at++) {
    const code = text.charCodeAt(at)
    if (code === DASH) pits.push(count)
    count = code === DASH ? 0 : 10 * count + code - ZERO
  }
  const store = storeOf(pits, 0)
  pits.splice(store, 0, ...pits.splice(-2, 1))
  return pits
}

/** A quick test that rules out most texts: whether it begins with the first row. */
function hasFirstRow(text: string, pits: Pits): boolean {
  for (let pit = 0, at = 0; pit < storeOf(pits, 0); pit++, at++) {
    let count = 0
    for (; text.charCodeAt(at) >= ZERO; at++) count = 10 * count + text.charCodeAt(at) - ZERO
    if (count !== pits[pit]) return false
  }
  return true
}

/** Whether a position is in the history that led to it. Only every second entry has the same player to move. */
export function hasSeen(history: readonly string[], pits: Pits, turn: Player): boolean {
  for (let index = history.length - 2; index >= 0; index -= 2) {
    if (hasFirstRow(history[index]!, pits) && history[index] === positionText(pits, turn)) return true
  }
  return false
}
