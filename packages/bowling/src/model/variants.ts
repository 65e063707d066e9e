/**
 * Which game is bowled.
 *
 * | Variant | Rules |
 * |---|---|
 * | `ten-pin` | Two balls a frame. A strike earns the next two balls, a spare the next one. |
 * | `current-frame` | A strike is 30, a spare 10 plus its own first ball. No fill balls. |
 * | `no-tap` | Ten-pin, where 9 with the first ball at a rack counts as a strike. |
 * | `candlepin`, `duckpin` | Three balls a frame. Clearing the rack with the third is a flat 10. |
 * | `five-pin` | Three balls at pins worth 2, 3, 5, 3, 2. A foul's pins count, and it costs 15. |
 */
export type Variant = 'ten-pin' | 'current-frame' | 'no-tap' | 'candlepin' | 'duckpin' | 'five-pin'

/** A pin of the variant, and its place on the deck as the bowler sees it. */
export interface Pin {
  /** Its number, from 1, as `standing` lists it. */
  readonly pin: number
  /** What it scores. */
  readonly value: number
  /** 0 for the head pin, rising towards the pit. */
  readonly row: number
  /** From 0 at the left. Neighbours in a row are two columns apart. */
  readonly column: number
}

/** All that tells one variant from another. */
export interface Rules {
  /** Each pin's worth, row and column, in the order of their numbers. */
  readonly values: readonly number[]
  readonly rows: readonly number[]
  readonly columns: readonly number[]
  /** The worth of a full rack. */
  readonly rack: number
  /** Balls at one rack. */
  readonly balls: number
  /** The least first ball that counts as a strike. */
  readonly strike: number
  /** Whether a bonus is the balls that follow, or the frame's own first ball over again. */
  readonly carries: boolean
  /** What a foul costs. At 0, it loses its pins instead. */
  readonly foulPenalty: number
}

export const FRAMES = 10
export const TENTH = 9

/** A frame counts at most this many balls: its own, then its bonus or fill balls. */
export const BALLS_COUNTED = 3

/** Frames that a sheet may have, where it writes the fill balls as two more. */
export const WRITTEN_FRAMES = 12

export const TEN_PIN: Rules = {
  values: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
  rows: [0, 1, 1, 2, 2, 2, 3, 3, 3, 3],
  columns: [3, 2, 4, 1, 3, 5, 0, 2, 4, 6],
  rack: 10,
  balls: 2,
  strike: 10,
  carries: true,
  foulPenalty: 0,
}

function unlikeTenPin(changes: Partial<Rules>): Rules {
  return { ...TEN_PIN, ...changes }
}

export const RULES: Readonly<Record<Variant, Rules>> = {
  'ten-pin': /* @__PURE__ */ unlikeTenPin({}),
  'current-frame': /* @__PURE__ */ unlikeTenPin({ carries: false }),
  'no-tap': /* @__PURE__ */ unlikeTenPin({ strike: 9 }),
  candlepin: /* @__PURE__ */ unlikeTenPin({ balls: 3 }),
  duckpin: /* @__PURE__ */ unlikeTenPin({ balls: 3 }),
  'five-pin': /* @__PURE__ */ unlikeTenPin({
    values: [2, 3, 5, 3, 2],
    rows: [2, 1, 0, 1, 2],
    columns: [0, 1, 2, 3, 4],
    rack: 15,
    balls: 3,
    strike: 15,
    foulPenalty: 15,
  }),
}

export const VARIANTS: readonly Variant[] = /* @__PURE__ */ Object.keys(RULES) as Variant[]

/** The name of every variant, the default first, for a menu. It is a copy: changing it changes no rule. */
export const variants: readonly Variant[] = /* @__PURE__ */ VARIANTS.slice()

/** Whether pins differ in worth, so that a count is not a number of pins and not every count can be bowled. */
export function isWeighted(rules: Rules): boolean {
  return rules.rack !== rules.values.length
}

/** Whether a strike or a spare in this frame earns fill balls. */
export function hasFillBalls(rules: Rules, frame: number): boolean {
  return frame === TENTH && rules.carries
}

export function perfectScore(rules: Rules): number {
  return FRAMES * BALLS_COUNTED * rules.rack
}

/** The most balls that a frame can hold. */
export function boxesIn(rules: Rules, frame: number): number {
  return hasFillBalls(rules, frame) ? BALLS_COUNTED : rules.balls
}
