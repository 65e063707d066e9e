/** Where and when the mallet falls. */
export interface Whack {
  /** The hole, from 0. */
  readonly hole: number
  /** Game time in milliseconds. It is floored, and one in the past counts as now. */
  readonly at: number
}

/** The action of {@link whack}. */
export interface WhackAction extends Whack {
  /** Which action this is. */
  readonly type: 'whack'
}

/** The action of {@link tick}. A store records adjacent ticks as one. */
export interface TickAction {
  /** Which action this is. */
  readonly type: 'tick'
  /** Game time in milliseconds. It is floored, and one in the past counts as now. */
  readonly at: number
}

/** What `step` and a store's `dispatch` take. */
export type WhackAMoleAction = TickAction | WhackAction
