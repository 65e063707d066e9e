import type { Weights } from './features'

/** Written by `pnpm fit:minesweeper`. */
export const WEIGHTS: Weights = {
  costs: [0.0721, 0.1716, 0.7516, 0.1555, -0.1789, 0.1919, 0.0429, 0.6102, 0.0486, 0.0039, 0.0187, 0.1588],
  trust: [0.8453, 0.686],
  gains: [0.0568, 0.7684, 0.839, 0.7591, 0.9618],
}
