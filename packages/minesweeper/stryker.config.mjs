import { mutatePackage } from '../../config/stryker.mjs'

export default mutatePackage(
  // Rough risks, for a position too tangled to count.
  'solver/estimate.ts',
  // The rating of a guess where no exact method applies, judged by the games that it wins.
  'solver/guess/{features,fitted,influence,line,lookahead,offer,outlook,promise,threats}.ts',
)
