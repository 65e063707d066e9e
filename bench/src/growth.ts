import { duration, report, rounded } from './report'
import { race, retained } from './timing'

const FACTOR = 10
/** Caches and the garbage collector make even linear work cost somewhat more per item at a larger size. */
const LINEAR_AT_MOST = 1.5

/**
 * Nanoseconds a call for some work and for ten times as much. The small one is timed ten at a time: alone it would
 * usually finish between two collections, so that its median left out the garbage collector.
 */
export async function raceTenfold(
  small: () => unknown,
  large: () => unknown,
): Promise<{ small: number; large: number }> {
  const times = await race({ small: () => Array.from({ length: FACTOR }, small), large })
  return { small: times.small / FACTOR, large: times.large }
}

/**
 * Reports what each unit of work costs at ten times the usual size, relative to its cost at the usual size: 1 is
 * linear, and 10 quadratic. `prepare` returns the work, whose result is what is weighed.
 */
export async function reportGrowth(
  what: string,
  usual: number,
  prepare: (size: number) => () => unknown,
): Promise<void> {
  const [small, large] = [prepare(usual), prepare(usual * FACTOR)]
  const times = await raceTenfold(small, large)
  const weigh = (work: () => unknown, copies: number): number =>
    retained(() => Array.from({ length: copies }, work)).bytes / copies
  const bytes = { small: weigh(small, 20 * FACTOR), large: weigh(large, 20) }
  const sizes = `${rounded(usual)} → ${rounded(usual * FACTOR)} ${what}`
  const target = { unit: '×', atMost: LINEAR_AT_MOST }
  report({
    work: `Time per unit, ${sizes}`,
    value: times.large / times.small / FACTOR,
    ...target,
    detail: `${duration(times.small)} → ${duration(times.large)}`,
  })
  report({
    work: `Memory per unit, ${sizes}`,
    value: bytes.large / bytes.small / FACTOR,
    ...target,
    detail: `${rounded(bytes.small / 1000)} kB → ${rounded(bytes.large / 1000)} kB`,
  })
}
