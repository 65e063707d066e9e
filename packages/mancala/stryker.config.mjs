import { mutatePackage } from '../../config/stryker.mjs'

export default {
  // Most mutants of a search (its move order, tables, bounds and estimates) change how much work it does, or which of
  // two equal moves it picks, and both are free to change. Its values are proved against minimax instead.
  ...mutatePackage('src/ai/**'),
  // The examples have to catch each mutant alone: the properties are too slow to run a thousand times.
  ignorePatterns: ['src/laws.test.ts', 'src/proofs.test.ts', 'src/ai/**/*.test.ts', 'dist'],
  // Every test imports the whole package, so looking for related ones only costs time.
  vitest: { related: false },
  timeoutMS: 2000,
}
