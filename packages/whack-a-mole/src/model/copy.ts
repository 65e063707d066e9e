import type { Round, WhackAMoleState } from './state'

/** A type with its `readonly` marks off, one level deep. */
export type Writable<T> = { -readonly [Key in keyof T]: T[Key] }

/** The only copy of a state, at another time. It is spelt out because V8 spreads a spread object ten times as slowly. */
export function copyState(state: WhackAMoleState, time: number): Writable<WhackAMoleState> {
  const copy: Writable<WhackAMoleState> = {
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
  if (state.livesLeft !== undefined) copy.livesLeft = state.livesLeft
  return copy
}

/** The only copy of a round, spelt out for the same reason. */
export function copyRound(round: Round): Writable<Round> {
  const copy: Writable<Round> = {
    from: round.from,
    until: round.until,
    targets: round.targets,
    score: round.score,
    outOf: round.outOf,
    whacks: round.whacks,
    hits: round.hits,
    misses: round.misses,
    escapes: round.escapes,
    blunders: round.blunders,
    avoided: round.avoided,
    reactions: round.reactions,
  }
  if (round.whacked) copy.whacked = round.whacked
  return copy
}
