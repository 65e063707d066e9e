import { duration, report } from '../report'
import { race } from '../timing'
import { peerClear } from '../yardstick'

/** How many boards the yardstick clears in one run. */
export const BOARDS = 8

/** What `make` gives for the seeds 1 to `count`. */
export function forSeeds<T>(count: number, make: (seed: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index + 1))
}

/** One run of the yardstick. */
export const peer = (): unknown => forSeeds(BOARDS, peerClear)

/** Reports the mean of the `count` calls that `run` makes, racing it against the yardstick. */
export async function reportClears(work: string, atMost: number, count: number, run: () => unknown): Promise<void> {
  const times = await race({ peer, run })
  const [own, clear] = [times.run / count, times.peer / BOARDS]
  const detail = `${duration(own)}; a clear took ${duration(clear)}`
  report({ work, value: own / clear, unit: ' clears', atMost, detail })
}
