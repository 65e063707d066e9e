import type { ClockHost } from '../clock/index'

interface Timer {
  readonly run: () => void
  readonly due: number
}

/** Time that moves only when a test moves it. Every timer runs `lateness` after it is due, or before if negative. */
export class FakeHost implements ClockHost<Timer> {
  readonly timers = new Set<Timer>()
  time = 5000.25
  lateness = 0
  timersSet = 0

  now(): number {
    return this.time
  }

  setTimeout(run: () => void, delay: number): Timer {
    const timer = { run, due: this.time + delay + this.lateness }
    this.timers.add(timer)
    this.timersSet++
    return timer
  }

  clearTimeout(timer: Timer): void {
    this.timers.delete(timer)
  }

  advance(ms: number): void {
    const end = this.time + ms
    for (const timer of this.timers) {
      if (timer.due > end) continue
      this.timers.delete(timer)
      this.time = Math.max(this.time, timer.due)
      timer.run()
    }
    this.time = end
  }
}
