import { mutatePackage } from '../../config/stryker.mjs'

export default {
  ...mutatePackage(),
  // The examples have to catch each mutant alone: the properties are too slow to run a thousand times.
  ignorePatterns: ['src/laws.test.ts', 'src/properties.test.ts', 'dist'],
  vitest: { related: false },
  timeoutMS: 2000,
}
