import fc from 'fast-check'

const { PARLOR_DEEP, PARLOR_SEED, PARLOR_PATH } = process.env
const DEEP_FACTOR = 100
const USUAL_SEED = 20_261_225

/**
 * Checks a property `runs` times on a fixed seed, or 100 times as often on a fresh one under `pnpm test:deep`.
 * A failure prints its seed and path; `PARLOR_SEED` and `PARLOR_PATH` run that case again.
 */
export function check<Values>(property: fc.IProperty<Values>, runs = 100): void {
  const freshSeed = Math.floor(Math.random() * 2 ** 31)
  fc.assert(property, {
    numRuns: PARLOR_DEEP ? runs * DEEP_FACTOR : runs,
    seed: PARLOR_SEED ? Number(PARLOR_SEED) : PARLOR_DEEP ? freshSeed : USUAL_SEED,
    path: PARLOR_PATH ?? '',
  })
}
