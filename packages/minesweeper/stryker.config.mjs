import { mutatePackage } from '../../config/stryker.mjs'

// Most mutants of the solver (its orderings, tables, budgets and fitted weights) change how much work it does, or
// which guess it picks, and both are free to change. What it calls exact is proved against brute force instead.
const settings = mutatePackage('solver')

export default { ...settings, ignorePatterns: [...settings.ignorePatterns, 'src/replays/proofs.test.ts'] }
