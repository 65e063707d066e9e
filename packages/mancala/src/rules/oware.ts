/** Oware, on an array of pits that is changed in place. `sow` and the search both play by these functions. */
import type { MancalaEvent } from '../model/events'
import { MAX_QUIET_MOVES } from '../model/limits'
import type { EndReason, OwareRules, Player } from '../model/state'
import { capture, sweep } from './banking'
import { filledPits, firstPitOf, hasMajority, isInRow, isRowEmpty, opponentOf, type Pits, storeOf } from './board'
import { type Manner, type Objection, scatter } from './sowing'

/** How Oware sows. */
export const MANNER: Manner = { feedsStore: false, skipsOrigin: true, keepsOne: false, routes: [] }

function isPrey(pits: Pits, opponent: Player, pit: number): boolean {
  return (pits[pit] === 2 || pits[pit] === 3) && isInRow(pits, opponent, pit)
}

/** The run of twos and threes in the opponent's row that ends at `last`, from there backwards. */
function runTo(pits: Pits, opponent: Player, last: number): number[] {
  const run: number[] = []
  for (let pit = last; isPrey(pits, opponent, pit); pit--) run.push(pit)
  return run
}

function isGrandSlam(pits: Pits, opponent: Player, run: readonly number[]): boolean {
  return run.length > 0 && run.length === filledPits(pits, opponent).length
}

/** Why one of the player's filled pits may not be sown, or `undefined` if it may. */
export function owareObjection(pits: Pits, player: Player, pit: number, rules: OwareRules): Objection | undefined {
  const opponent = opponentOf(player)
  if (pit + pits[pit]! < storeOf(pits, player) && isRowEmpty(pits, opponent)) return 'must-feed'
  if (rules.grandSlam !== 'illegal') return undefined
  const sown = pits.slice()
  const run = runTo(sown, opponent, scatter(sown, player, pit, MANNER))
  return isGrandSlam(sown, opponent, run) ? 'grand-slam' : undefined
}

/** The pits that the player may sow, ascending. */
export function owarePits(pits: Pits, player: Player, rules: OwareRules): number[] {
  const filled = filledPits(pits, player)
  const isFree = rules.grandSlam !== 'illegal' && !isRowEmpty(pits, opponentOf(player))
  return isFree ? filled : filled.filter((pit) => owareObjection(pits, player, pit, rules) === undefined)
}

/** Sows a legal pit, with any capture. Returns whether there was one. */
export function playOware(
  pits: number[],
  player: Player,
  pit: number,
  rules: OwareRules,
  events?: MancalaEvent[],
): boolean {
  const opponent = opponentOf(player)
  const last = scatter(pits, player, pit, MANNER, events)
  if (!isPrey(pits, opponent, last)) return false
  const run = runTo(pits, opponent, last)
  if (rules.grandSlam !== 'capture' && isGrandSlam(pits, opponent, run)) return false
  capture(pits, player, run, events)
  return true
}

function canMove(pits: Pits, player: Player, rules: OwareRules): boolean {
  for (let pit = storeOf(pits, player) - 1; pit >= firstPitOf(pits, player); pit--) {
    if (pits[pit] !== 0 && owareObjection(pits, player, pit, rules) === undefined) return true
  }
  return false
}

/** What the end of a game depends on, beside the board. */
export interface Course {
  /** All the stones, stores included. */
  readonly total: number
  /** The moves since the last capture. */
  readonly quiet: number
  /** Whether the position has come up before. */
  readonly isRepeated: boolean
}

/** Why the game is over with `turn` to move, or `undefined` if it is not. */
export function owareEnding(pits: Pits, turn: Player, rules: OwareRules, course: Course): EndReason | undefined {
  if (rules.majority !== 'play-on' && hasMajority(pits, course.total)) return 'majority'
  if (!canMove(pits, turn, rules)) return 'no-move'
  // The row of a player who can move is not empty.
  if (course.isRepeated && !(rules.repetition === 'both-sides' && isRowEmpty(pits, opponentOf(turn))))
    return 'repetition'
  return course.quiet >= MAX_QUIET_MOVES ? 'move-limit' : undefined
}

/** Banks what is left of a game that has ended. */
export function sweepOware(pits: number[], reason: EndReason, rules: OwareRules, events?: MancalaEvent[]): void {
  if (reason !== 'majority' || rules.majority !== 'keep') sweep(pits, undefined, events)
}
