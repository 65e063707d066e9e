import * as moles from '@parlor/whack-a-mole'
import { press, type Scene } from './scene'

/** A game, played with a slow hand until `done`. */
function whacking(
  done: (view: moles.WhackAMoleView) => boolean,
  difficulty: moles.Difficulty = moles.difficulties.arcade,
): moles.WhackAMoleState {
  let state = moles.createGame({ difficulty, seed: 3 })
  while (!moles.isOver(state) && !done(moles.view(state))) {
    const at = state.time + 50
    const hole = state.holes.findIndex((mole) => mole && !mole.avoid && at - mole.from > 700 + (mole.id % 5) * 150)
    state = hole < 0 ? moles.tick(state, at) : moles.whack(state, { hole, at })
  }
  return state
}

const lawn = {
  'whack-a-mole': whacking(({ round, holes }) => round > 3 && new Set(holes.map((mole) => mole?.kind)).size > 3),
}

export const whackAMoleScenes = {
  'whack-a-mole dashboard': { route: 'whack-a-mole' },
  'whack-a-mole': { route: 'whack-a-mole', saved: lawn, arrange: press('Resume') },
  'whack-a-mole, paused': { route: 'whack-a-mole', saved: lawn },
  'whack-a-mole, over': { route: 'whack-a-mole', saved: { 'whack-a-mole': whacking(() => false) } },
  'whack-a-mole, survival': {
    route: 'whack-a-mole',
    saved: { 'whack-a-mole': whacking(({ round, molesLeft }) => round > 5 && molesLeft > 1, moles.modes.survival) },
    arrange: press('Resume'),
  },
  'whack-a-mole, out of lives': {
    route: 'whack-a-mole',
    saved: {
      'whack-a-mole': moles.tick(
        whacking(({ round }) => round > 10, moles.modes.survival),
        1e6,
      ),
    },
  },
  'whack-a-mole, watched': {
    route: 'whack-a-mole',
    saved: {
      'whack-a-mole': {
        game: 'whack-a-mole',
        version: 1,
        options: { difficulty: moles.modes.timeAttack, seed: 1 },
        actions: [{ type: 'tick', at: 60_000 }],
      },
    },
    arrange: (page) => press('Watch')(page).then(() => page.getByRole('slider').fill('300')),
  },
} satisfies Record<string, Scene>
