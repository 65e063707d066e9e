import * as minesweeper from '@parlor/minesweeper'
import { autoplay, hint, probabilities } from '@parlor/minesweeper/solver'
import { button, dialog, field, says } from '../controls'
import { press, type Scene } from './scene'

function sweeping(level: minesweeper.Level, moves: number): minesweeper.MinesweeperState {
  let state = minesweeper.reveal(minesweeper.createGame({ level, seed: 'parlor' }), { row: 7, col: 7, at: 0 })
  for (let move = 1; move <= moves; move++) {
    const { row, col } = hint(minesweeper.view(state)).action
    const next = minesweeper.reveal(state, { row, col, at: move * 900 })
    if (minesweeper.isOver(next)) break
    state = next
  }
  for (const [row, line] of probabilities(minesweeper.view(state)).entries()) {
    for (const [col, chance] of line.entries()) if (chance === 1) state = minesweeper.flag(state, { row, col })
  }
  return state
}

const mines = { minesweeper: sweeping('intermediate', 26) }

export const minesweeperScenes = {
  minesweeper: {
    route: 'minesweeper',
    saved: mines,
    arrange: (page) => press('Hint')(page).then(() => says(page, 'Dig at')),
  },
  'minesweeper with odds': {
    route: 'minesweeper',
    saved: { minesweeper: sweeping('expert', 30) },
    arrange: (page) =>
      field(page, 'Mine probabilities')
        .check()
        .then(() => page.locator('[data-risk]').first().waitFor()),
  },
  'minesweeper, won': { route: 'minesweeper', saved: { minesweeper: autoplay(sweeping('beginner', 3)) } },
  'minesweeper, lost': {
    route: 'minesweeper',
    saved: {
      minesweeper: minesweeper.reveal(
        minesweeper.flag(
          minesweeper.createGame({
            layout: ['.....*..', '........', '..*...*.', '.*...*..'],
            start: { row: 0, col: 0 },
          }),
          { row: 3, col: 3 },
        ),
        { row: 2, col: 2 },
      ),
    },
  },
  'minesweeper, custom': {
    route: 'minesweeper',
    async arrange(page) {
      await press(/^Custom/)(page)
      await field(page, 'Rows').fill('0')
      await field(page, 'Mines').fill('lots')
      await button(dialog(page), 'Start').click()
    },
  },
} satisfies Record<string, Scene>
