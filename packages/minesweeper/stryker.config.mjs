import { mutatePackage } from '../../config/stryker.mjs'

export default mutatePackage(
  // Rough risks, for a position too tangled to count.
  'solver/estimate.ts',
  // Fitted ratings of a guess, judged by the games that they win. The files named here are exact, and are mutated.
  'solver/guess/**/!(choose|dilemma|endgame|fifty|layouts|memo|search).ts',
)
