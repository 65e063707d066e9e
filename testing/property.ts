import fc from 'fast-check'

const { PARLOR_DEEP, PARLOR_SEED, PARLOR_PATH } = process.env
const USUAL_SEED = 20_261_225

/** `pnpm test:deep` tries each property 100 times as often. */
export const EFFORT: number = PARLOR_DEEP ? 100 : 1

/**
 * A fixed seed, or a fresh one under `pnpm test:deep`. A failure prints its seed and path; `PARLOR_SEED` and
 * `PARLOR_PATH` run that case again.
 */
export function parameters(): { seed: number; path: string } {
  const freshSeed = Math.floor(Math.random() * 2 ** 31)
  return { seed: PARLOR_SEED ? Number(PARLOR_SEED) : PARLOR_DEEP ? freshSeed : USUAL_SEED, path: PARLOR_PATH ?? '' }
}

/** Checks a property `runs` times, or more with {@link EFFORT}. */
export function check<Values>(property: fc.IProperty<Values>, runs = 100): void {
  fc.assert(property, { numRuns: runs * EFFORT, ...parameters() })
}
