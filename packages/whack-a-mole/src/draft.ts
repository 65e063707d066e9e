import type { WhackAMoleEvent } from './events'
import type { Mole, Round, WhackAMoleState } from './state'

/** A type with its `readonly` marks off, one level deep. */
export type Writable<T> = { -readonly [Key in keyof T]: T[Key] }

/**
 * The next state while one action builds it. An action may cross a whole game, so each part is copied once, when it
 * first changes, and written in place after that.
 */
export interface Draft {
  readonly before: WhackAMoleState
  readonly game: Writable<Omit<WhackAMoleState, 'current'>> & { current: Writable<Round> }
  /** Left out by a verb, which has no use for them. */
  readonly events: WhackAMoleEvent[] | undefined
}

/** The state at another time. It is spelt out because V8 spreads a spread object ten times as slowly. */
export function stateAt(state: WhackAMoleState, time: number): Writable<WhackAMoleState> {
  return {
    game: state.game,
    version: state.version,
    difficulty: state.difficulty,
    rng: state.rng,
    status: state.status,
    time,
    score: state.score,
    outOf: state.outOf,
    streak: state.streak,
    bestStreak: state.bestStreak,
    risen: state.risen,
    targets: state.targets,
    up: state.up,
    holes: state.holes,
    cues: state.cues,
    nextCue: state.nextCue,
    current: state.current,
    past: state.past,
  }
}

/** Begins the state that follows `before`. */
export function startDraft(before: WhackAMoleState, events: WhackAMoleEvent[] | undefined): Draft {
  const game = stateAt(before, before.time)
  game.current = { ...before.current }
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

/** Adds to the round's score and the game's. */
export function addPoints({ game }: Draft, points: number): void {
  game.score += points
  game.current.score += points
}
