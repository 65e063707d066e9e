/**
 * What each player could capture if it were their move. These are terms of an estimate and no rules: they overlook rare
 * cases, such as a grand slam, for speed.
 *
 * A threat needs a hand that ends in a pit, and the right count there. Each is a bit mask, looked up by pit and count,
 * so one AND finds all of a player's threats. A mask has a bit for each of the first 16 pits, and then another for each
 * for a hand that has been round the board.
 */
import type { Playable } from '../games'
import { type Tree, TUZDYK } from '../trees/tree'

const LAPPED = 16
/** The capture that a tuzdyk ranks beside. It is odd, as no capture is, so the threat gets a weight of its own. */
const TUZDYK_THREAT = 15

/** How a game captures. */
export interface CaptureRule {
  /** Whether a sowing leaves a stone behind, unless it has only one. */
  readonly keepsOne: boolean
  /** Whether the last stone must fall in the player's own row, rather than the opponent's. */
  readonly landsAtHome: boolean
  /** The bit of the pit in which a hand ends, or 0 if it can capture nothing there. */
  reachOf(pit: number, hand: number, width: number): number
  /** The bits of a pit with this count, for the hands that would capture by ending in it. */
  preyOf(pit: number, stones: number, width: number): number
  /** The stones that the threat of a bit takes from the row that begins at the cell `row`. */
  sizeOf(tree: Tree, row: number, bit: number): number
}

function bitOf(pit: number, width: number, isLapped: boolean): number {
  return pit >= 0 && pit < Math.min(width, LAPPED) ? 1 << (isLapped ? LAPPED + pit : pit) : 0
}

const nothing: CaptureRule = { keepsOne: false, landsAtHome: false, reachOf: () => 0, preyOf: () => 0, sizeOf: () => 0 }

/** In Kalah, from an empty pit. A hand that goes round exactly once ends in the pit that it emptied. */
const opposite: CaptureRule = {
  keepsOne: false,
  landsAtHome: true,
  reachOf(pit, hand, width) {
    const ring = 2 * width + 1
    return hand > ring ? 0 : bitOf((pit + hand) % ring, width, pit + hand >= ring)
  },
  preyOf: (pit, stones, width) =>
    (stones === 0 ? bitOf(pit, width, false) : 0) |
    (stones === 0 || stones === 2 * width + 1 ? bitOf(pit, width, true) : 0),
  sizeOf: ({ cells, width }, row, bit) => cells[row + width - 1 - (bit % LAPPED)]! + (bit >> 4),
}

/** In Oware, from a run of twos and threes. */
const run: CaptureRule = {
  keepsOne: false,
  landsAtHome: false,
  reachOf(pit, hand, width) {
    const lap = 2 * width - 1
    return hand > 2 * lap ? 0 : bitOf(pit + (hand > lap ? hand - lap : hand) - width, width, hand > lap)
  },
  preyOf: (pit, stones, width) =>
    (stones === 1 || stones === 2 ? bitOf(pit, width, false) : 0) | (stones <= 1 ? bitOf(pit, width, true) : 0),
  sizeOf({ cells }, row, bit) {
    const drops = 1 + (bit >> 4)
    let taken = 0
    for (let at = row + (bit % LAPPED); at >= row && (cells[at]! + drops) >> 1 === 1; at--) taken += cells[at]! + drops
    return taken
  },
}

/** From a pit that is made even, where one stone is kept. Two rounds of the board count as none. */
function even(feedsStore: boolean, hasTuzdyks: boolean): CaptureRule {
  return {
    keepsOne: true,
    landsAtHome: false,
    reachOf(pit, hand, width) {
      const ring = 2 * width + (feedsStore ? 1 : 0)
      const place = pit + Math.max(hand - 1, 1)
      return bitOf((place % ring) - (ring - width), width, Math.floor(place / ring) % 2 === 1)
    },
    preyOf: (pit, stones, width) =>
      bitOf(pit, width, stones % 2 === 0) | (hasTuzdyks && stones === 2 && pit < width - 1 ? 1 << pit : 0),
    sizeOf({ cells, width }, row, bit) {
      const stones = cells[row + (bit % LAPPED)]! + 1 + (bit >> 4)
      if (stones !== 3) return stones
      return cells[row + width + TUZDYK] === 0 ? TUZDYK_THREAT : 0
    },
  }
}

const evenRules = { mangala: even(true, false), bestemshe: even(false, false), togyzkumalak: even(false, true) }

/** How a game captures, as far as can be told without playing a move. Where a relay ends cannot be. */
export function captureRuleOf(state: Playable): CaptureRule {
  if (state.game === 'togyzkumalak') return evenRules[state.variant]
  if (state.variant === 'oware') return run
  const { relay, keepOne, evenCapture, capture } = state.rules
  if (keepOne) return evenCapture ? evenRules.mangala : nothing
  return relay || capture === false ? nothing : opposite
}
