/** What a search throws when it has used up its nodes or its time. */
export const OUT_OF_BUDGET = Symbol('out of budget')

/** The steps that take as long as examining a position on a usual board. A step is a stone dropped or a pit copied. */
const STEPS_PER_NODE = 128
const FIRST_CHECK = 64

/**
 * Counts the work of any search, in nodes. A node is a position examined, and whatever makes a position slower than
 * usual (a wide board, a relay, a long history) is charged on top. So a node takes about the same time everywhere.
 */
export class Budget {
  nodes = 0
  private steps = 0
  private limit = Infinity
  private interval = 0
  private nextCheck = Infinity
  private check: () => void = () => {}

  /**
   * From now on, work past `limit` throws `OUT_OF_BUDGET`.
   *
   * @param check - Called each time the work has doubled, and at least every `interval` nodes. It may throw too.
   */
  enforce(limit: number, interval: number, check: () => void): void {
    this.limit = limit
    this.interval = interval
    this.check = check
    this.schedule()
  }

  /** Pays for examining one position. */
  spend(): void {
    if (++this.nodes > this.nextCheck) this.pause()
  }

  /** Pays for further work, in steps. */
  charge(steps: number): void {
    this.steps += steps
    if (this.steps < STEPS_PER_NODE) return
    this.nodes += (this.steps / STEPS_PER_NODE) | 0
    this.steps %= STEPS_PER_NODE
    if (this.nodes > this.nextCheck) this.pause()
  }

  private pause(): void {
    if (this.nodes > this.limit) throw OUT_OF_BUDGET
    this.schedule()
    this.check()
  }

  private schedule(): void {
    this.nextCheck = Math.min(this.nodes + Math.min(Math.max(this.nodes, FIRST_CHECK), this.interval), this.limit)
  }
}
