import { mutatePackage } from '../../config/stryker.mjs'

export default {
  ...mutatePackage(),
  // The examples have to catch each mutant alone: the properties are too slow to run two thousand times.
  ignorePatterns: ['src/laws.test.ts', 'src/proofs.test.ts', 'dist'],
  // Every test imports the whole package, so looking for related ones only costs time.
  vitest: { related: false },
  timeoutMS: 2000,
}
