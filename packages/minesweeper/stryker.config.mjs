import { mutatePackage } from '../../config/stryker.mjs'

export default {
  // Most mutants of the solver (its orderings, tables, budgets and fitted weights) change how much work it does, or
  // which guess it picks, and both are free to change. What it calls exact is proved against brute force instead.
  ...mutatePackage('src/solver/**'),
  // The examples have to catch each mutant alone: the properties are too slow to run a thousand times.
  ignorePatterns: ['src/laws.test.ts', 'src/proofs.test.ts', 'src/solver/**/*.test.ts', 'dist'],
  // Every test imports the whole package, so looking for related ones only costs time.
  vitest: { related: false },
  timeoutMS: 2000,
}
