import { isOver, type MinesweeperState, step, view } from '../index'
import { type Hint, hint, type SolverLimits } from '../solver/index'

/** Plays each hint until the game is over, showing `visit` every hint and the state that it was given for. */
export function followHints(
  start: MinesweeperState,
  visit: (advice: Hint, state: MinesweeperState) => void = () => {},
  limits: SolverLimits = {},
): MinesweeperState {
  let state = start
  while (!isOver(state)) {
    const advice = hint(view(state), limits)
    visit(advice, state)
    const result = step(state, advice.action)
    if (!result.ok || result.state === state) throw new Error('A hint must make progress.')
    state = result.state
  }
  return state
}
