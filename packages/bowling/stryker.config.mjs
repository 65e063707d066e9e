import { mutatePackage } from '../../config/stryker.mjs'

// The examples have to catch each mutant alone: the properties are too slow to run a thousand times.
export default { ...mutatePackage(), ignorePatterns: ['src/laws.test.ts', 'src/proofs.test.ts', 'dist'] }
