import { mutatePackage } from '../../config/stryker.mjs'

export default mutatePackage(
  // Fitted weights, and the guess that they make at a position where the search stops.
  'ai/evaluation/fitted/*.ts',
  'ai/evaluation/{choice,evaluator,look-up,threats,traits,weights}.ts',
  // Which move the solver tries first. Any order proves the same value.
  'ai/solver/ordering.ts',
  'ai/solver/packed/rating.ts',
  // How far each level sees and how often it slips, tuned by matches.
  'ai/levels.ts',
)
