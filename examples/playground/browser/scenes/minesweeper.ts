import * as minesweeper from '@parlor/minesweeper'
import { formatReplay } from '@parlor/minesweeper/replays'
import { autoplay, hint, probabilities } from '@parlor/minesweeper/solver'
import { button, dialog, dropFile, field, says } from '../controls'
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

/** A game with a guess that had to be made, and then a dig on a certain mine. */
export const blunder: minesweeper.MinesweeperRecord = {
  game: 'minesweeper',
  version: 1,
  options: { layout: ['.....*..', '........', '..*...*.', '.*...*..'], countClicks: true },
  actions: [
    { type: 'reveal', row: 0, col: 0, at: 0 },
    { type: 'reveal', row: 0, col: 0, at: 500 },
    { type: 'reveal', row: 2, col: 2, at: 2000 },
  ],
}

/** A game that is lost by a chord beside a wrong flag. */
export const wrongChord: minesweeper.MinesweeperRecord = {
  game: 'minesweeper',
  version: 1,
  options: { layout: ['.*..', '....', '....'], start: { row: 2, col: 0 } },
  actions: [
    { type: 'flag', row: 0, col: 0, at: 0 },
    { type: 'chord', row: 1, col: 0, at: 900 },
  ],
}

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
  'minesweeper, today': { route: 'minesweeper', arrange: press(/^Today/) },
  'minesweeper, reviewed': { route: 'minesweeper', saved: { minesweeper: blunder }, arrange: press(/^Needless/) },
  'minesweeper, a wrong chord': {
    route: 'minesweeper',
    saved: { minesweeper: wrongChord },
    arrange: press(/^Needless/),
  },
  'minesweeper, its events': {
    route: 'minesweeper',
    async arrange(page) {
      await page.locator('#cell-0-0').click({ button: 'right' })
      await page.locator('#cell-4-4').click()
      await page.getByRole('region', { name: 'Events' }).scrollIntoViewIfNeeded()
    },
  },
  'minesweeper, watched': {
    route: 'minesweeper',
    saved: { minesweeper: blunder },
    arrange: (page) => press('Watch')(page).then(() => press('Next move')(page)),
  },
  'minesweeper, a refused file': {
    route: 'minesweeper',
    arrange: (page) => dropFile(page, 'notes.txt', new Uint8Array(9)).then(() => dialog(page).waitFor()),
  },
  'minesweeper, a replay file': {
    route: 'minesweeper',
    async arrange(page) {
      await dropFile(page, 'game.rawvf', new TextEncoder().encode(formatReplay(blunder, { player: 'Ann' })))
      await page.getByRole('slider').fill('10')
      await page.getByText('avoidable').waitFor()
    },
  },
  'minesweeper, a position': {
    route: 'minesweeper/position',
    arrange: (page) => press('Take the sample')(page).then(() => says(page, 'certain mine')),
  },
  'minesweeper, a position with flags': {
    route: 'minesweeper/position',
    saved: { 'minesweeper.position': '14x3x9\n01F2xxxxxxxxxx\n012Fxxxxxxxxxx\n001xxxxxxxxxxF' },
    arrange: (page) => says(page, 'certain mine').then(() => page.getByRole('grid').scrollIntoViewIfNeeded()),
  },
  'minesweeper, a position with a wrong count': {
    route: 'minesweeper/position',
    saved: { 'minesweeper.position': '?1??', 'minesweeper.position.mines': 'lots' },
  },
} satisfies Record<string, Scene>
