import { measure } from 'mitata'

/** In each process. The runner uses several, since they differ more than the rounds of one do. */
const ROUNDS = 9
const ROUND_NS = 50e6

let sink: unknown

/** Keeps a result alive, so that the optimiser cannot drop the work that made it. */
export function keep(value: unknown): unknown {
  sink = value
  return sink
}

/** The middle value. */
export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1]!
}

/**
 * Nanoseconds a call for each piece of work. They take turns for many short rounds, so that a change in the machine's
 * load falls on all of them. Load only ever adds time, so each gets the median of its best round.
 */
export async function race<Name extends string>(work: Record<Name, () => unknown>): Promise<Record<Name, number>> {
  const entries = Object.entries<() => unknown>(work).map(([name, run]) => ({ name, run, rounds: [] as number[] }))
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, rounds } of entries) {
      const stats = await measure(() => keep(run()), { min_cpu_time: ROUND_NS, min_samples: 3 })
      rounds.push(stats.p50)
    }
  }
  return Object.fromEntries(entries.map(({ name, rounds }) => [name, Math.min(...rounds)])) as Record<Name, number>
}

/** The result and the nanoseconds of one call, for work too long to repeat. */
export function timeOnce<T>(work: () => T): { readonly result: T; readonly ns: number } {
  const start = process.hrtime.bigint()
  const result = work()
  return { result, ns: Number(process.hrtime.bigint() - start) }
}

/** The result of `build`, and the bytes that it keeps alive after a collection. */
export function retained<T>(build: () => T): { readonly result: T; readonly bytes: number } {
  const used = (): number => {
    gc!()
    gc!()
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    return heapUsed + arrayBuffers
  }
  keep(undefined)
  const before = used()
  const result = build()
  return { result, bytes: used() - before }
}
