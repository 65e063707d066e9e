import { mutatePackage } from '../../config/stryker.mjs'

// Most mutants of a search (its move order, tables, bounds and estimates) change how much work it does, or which of
// two equal moves it picks, and both are free to change. Its values are proved against minimax instead.
export default mutatePackage('ai')
