import { mutatePackage } from '../../config/stryker.mjs'

// The laws are built on fast-check, and their tests count the cases that it tries.
export default { ...mutatePackage(), wholeProperties: true }
