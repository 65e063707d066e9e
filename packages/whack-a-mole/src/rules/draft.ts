import { copyRound, copyState, type Writable } from '../model/copy'
import type { WhackAMoleEvent } from '../model/events'
import type { Mole, Round, WhackAMoleState } from '../model/state'

/**
 * The next state while one action builds it. An action may cross a whole game, so each part is copied once, when it
 * first changes, and written in place after that.
 */
export interface Draft {
  readonly before: WhackAMoleState
  readonly game: Writable<Omit<WhackAMoleState, 'current'>> & { current: Writable<Round> }
  /** Left out by `tick` and `whack`, which have no use for them. */
  readonly events: WhackAMoleEvent[] | undefined
}

/** Begins the state that follows `before`. */
export function startDraft(before: WhackAMoleState, events: WhackAMoleEvent[] | undefined): Draft {
  const game = copyState(before, before.time)
  game.current = copyRound(before.current)
  return { before, game, events }
}

/** Puts a mole in a hole, or empties it. */
export function setHole({ before, game }: Draft, hole: number, mole: Mole | null): void {
  if (game.holes === before.holes) game.holes = before.holes.slice()
  const holes = game.holes as (Mole | null)[]
  game.up += (mole ? 1 : 0) - (holes[hole] ? 1 : 0)
  holes[hole] = mole
}

/** Files the current round away, and makes `next` current. */
export function setRound({ before, game }: Draft, next: Round): void {
  if (game.status !== 'ready') {
    if (game.past === before.past) game.past = before.past.slice()
    ;(game.past as Round[]).push(game.current)
  }
  game.current = next
}

/** Takes a life, in a game that has any left. */
export function loseLife({ game }: Draft): void {
  if (game.livesLeft) game.livesLeft--
}

/** Adds to the round's score and the game's. */
export function addPoints({ game }: Draft, points: number): void {
  game.score += points
  game.current.score += points
}
