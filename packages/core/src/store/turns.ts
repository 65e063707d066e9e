/**
 * Lets one delivery run at a time, so that every listener sees the same order. What a listener causes waits its turn,
 * and what a listener throws waits until all have been told.
 */
export class Turns {
  private busy = false
  private waiting: (() => void)[] = []
  private errors: unknown[] = []

  /** Takes the turn if it is free. The caller must then `end` it, or otherwise `defer` its work. */
  begin(): boolean {
    if (this.busy) return false
    this.busy = true
    return true
  }

  defer(work: () => void): void {
    this.waiting.push(work)
  }

  /** Keeps a listener's error for the end. */
  fail(error: unknown): void {
    this.errors.push(error)
  }

  /** Does the work that has waited, frees the turn, and throws what the listeners threw. */
  end(): void {
    if (this.waiting.length > 0) this.drain()
    this.busy = false
    if (this.errors.length > 0) this.throwErrors()
  }

  private drain(): void {
    // Batch by batch, so that a long chain of listeners' moves lets go of the states behind it.
    while (this.waiting.length > 0) {
      const batch = this.waiting
      this.waiting = []
      for (const work of batch) work()
    }
  }

  private throwErrors(): never {
    const errors = this.errors.splice(0)
    throw errors.length > 1 ? new AggregateError(errors, (errors[0] as Error | null)?.message) : errors[0]
  }
}
