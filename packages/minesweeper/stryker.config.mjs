import { mutatePackage } from '../../config/stryker.mjs'

export default mutatePackage(
  // Rough risks, for a position too complex to count.
  'solver/estimate.ts',
  // The rating of a guess where no exact method applies, judged by the games that it wins.
  'solver/guess/{evaluate,expectimax,features,fifty-fifty-bonus,fitted-weights,guess-score,lookahead,next-moves,possible-fifty-fifties}.ts',
)
