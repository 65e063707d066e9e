/** A range of whole numbers that a value is drawn from. */
export interface Bounds {
  /** The least that can be drawn. */
  readonly min: number
  /** The most that can be drawn. */
  readonly max: number
}

/** A sort of mole: golden, armoured, a bomb. */
export interface MoleKind {
  /** What views and events call it. No two kinds share a name. */
  readonly name: string
  /** How often it rises, relative to the other kinds: 1 (the default) to 1,000,000. */
  readonly weight?: number | undefined
  /** What whacking it earns, or costs if it is to be avoided: 0 to 1,000,000, and 1 by default. */
  readonly points?: number | undefined
  /** The whacks that it takes to knock it out: 1 (the default) to 100. Only the last one scores. */
  readonly hits?: number | undefined
  /** Whether to leave it alone. One whack sets it off, which costs its points and ends the streak. */
  readonly avoid?: boolean | undefined
  /** How long it stays up, in place of the difficulty's `upMs`. */
  readonly upMs?: Bounds | undefined
}

/** How a game is paced and scored. Durations are whole milliseconds, a day at most. Optional fields default to off. */
export interface Difficulty {
  /** How many holes there are: 1 to 1,024. How they are laid out is up to you. */
  readonly holes: number
  /** How many rounds a game has: 1 to 1,000. */
  readonly rounds: number
  /** How many moles a round raises. `max` is at least 1, and at most `holes` unless the round is a stream. */
  readonly molesPerRound: Bounds
  /** How rounds speed up. Round `i` lasts floor(start + (end − start) × i / rounds). */
  readonly roundMs: {
    /** The length of the first round. */
    readonly start: number
    /** The length that rounds head for, and that one more round would have. */
    readonly end: number
  }
  /** The rest between one round and the next. */
  readonly breakMs?: number | undefined
  /** Each mole rises up to this long into the round, but early enough for its whole `upMs`. Off, all rise at once. */
  readonly staggerMs?: number | undefined
  /** How long a mole stays up. Off, it stays until the round ends. */
  readonly upMs?: Bounds | undefined
  /**
   * What `upMs` steps towards round by round, as `roundMs.start` does towards `roundMs.end`. It needs `upMs`, and does
   * not change a kind's own `upMs`.
   */
  readonly upMsEnd?: Bounds | undefined
  /** How long a mole sits before each hop to a free hole. */
  readonly hopMs?: Bounds | undefined
  /** The sorts of mole, 64 at most. Off, each is a `'mole'` that takes one whack and scores 1. */
  readonly kinds?: readonly MoleKind[] | undefined
  /** Rewards knocking moles out in a row. A mole is worth its points times the multiplier at the moment it rose. */
  readonly streak?:
    | {
        /** The multiplier starts at 1, and goes up by 1 for each this many moles in the streak. */
        readonly every: number
        /** The highest multiplier: 1,000 at most. */
        readonly max: number
      }
    | undefined
  /** What a whack on an empty hole costs, up to 1,000,000. A score can fall below 0. */
  readonly missPenalty?: number | undefined
  /** Ends a round as soon as its last mole is knocked out or escapes, not counting those to be avoided. */
  readonly endWhenCleared?: boolean | undefined
  /**
   * Makes each round a stream: its moles, 10,000 at most, are spread over the whole of it in place of `staggerMs`, with
   * no more than this many up at once. It needs `upMs`, and the moles must fit in every round.
   */
  readonly maxUp?: number | undefined
  /** An escape, or a whack on a mole to be avoided, costs one of these. The game ends with the last. */
  readonly lives?: number | undefined
}

/** A kind with its defaults filled in. */
export type FullKind = MoleKind & {
  readonly [Key in 'weight' | 'points' | 'hits' | 'avoid']: NonNullable<MoleKind[Key]>
}

const PLAIN: readonly FullKind[] = [{ name: 'mole', weight: 1, points: 1, hits: 1, avoid: false }]

/** The kinds in a checked difficulty. */
export function kindsOf(difficulty: Difficulty): readonly FullKind[] {
  return (difficulty.kinds as readonly FullKind[] | undefined) ?? PLAIN
}

/** A duration in one round, on its way from `start` to the `end` that one more round would reach. */
function stepped(start: number, end: number, round: number, rounds: number): number {
  return start + Math.floor(((end - start) * round) / rounds)
}

/** How long a mole stays up in a round, unless its kind says otherwise. */
export function usualStay({ upMs, upMsEnd, rounds }: Difficulty, round: number): Bounds | undefined {
  if (!upMs || !upMsEnd) return upMs
  return { min: stepped(upMs.min, upMsEnd.min, round, rounds), max: stepped(upMs.max, upMsEnd.max, round, rounds) }
}

/** The longest that any mole can stay up in a round, or `Infinity` if some stay until it ends. */
export function longestStay(difficulty: Difficulty, round: number): number {
  const usual = usualStay(difficulty, round)
  return Math.max(...kindsOf(difficulty).map(({ upMs = usual }) => upMs?.max ?? Infinity))
}

/** How long a round lasts, unless it is cleared early. */
export function roundDuration({ roundMs: { start, end }, rounds }: Difficulty, round: number): number {
  return stepped(start, end, round, rounds)
}

/** What a streak of this length multiplies points by. */
export function multiplierFor({ streak }: Difficulty, length: number): number {
  return streak ? Math.min(streak.max, 1 + Math.floor(length / streak.every)) : 1
}
