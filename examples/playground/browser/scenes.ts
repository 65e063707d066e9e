import { parseSheet } from '@parlor/bowling'
import * as mancala from '@parlor/mancala'
import { bestMove } from '@parlor/mancala/ai'
import * as minesweeper from '@parlor/minesweeper'
import { autoplay, hint, probabilities } from '@parlor/minesweeper/solver'
import * as moles from '@parlor/whack-a-mole'
import type { Page } from 'playwright-core'
import { button, dialog, field, loadRecord, says } from './controls'
import { reloadWith, type VisitOptions } from './site'

/** A screen of the playground, and how to get to it. */
export interface Scene extends Pick<VisitOptions, 'saved'> {
  route: string
  arrange?: (page: Page) => Promise<unknown>
}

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

function sowing(moves: number): mancala.MancalaState {
  let state = mancala.createGame({ players: ['Ann', 'Computer'], stonesPerPit: 4 })
  while (!mancala.isOver(state) && (state.ply < moves || state.turn !== 0)) {
    state = mancala.sow(state, bestMove(state, { level: 'medium', seed: 1 }).action.pit)
  }
  return state
}

/** An arcade game, played with a slow hand until `done`. */
function whacking(done: (view: moles.WhackAMoleView) => boolean): moles.WhackAMoleState {
  let state = moles.createGame({ difficulty: 'arcade', seed: 3 })
  while (!moles.isOver(state) && !done(moles.view(state))) {
    const at = state.time + 50
    const hole = state.holes.findIndex((mole) => mole && !mole.avoid && at - mole.from > 700 + (mole.id % 5) * 150)
    state = hole < 0 ? moles.tick(state, at) : moles.whack(state, { hole, at })
  }
  return state
}

const bowling = { bowling: parseSheet('Ann: X 7/ 9- X X (8)1 9/\nBo: 9/ X (7)/ 81 X F9 7') }
const mines = { minesweeper: sweeping('intermediate', 26) }
const lawn = {
  'whack-a-mole': whacking(({ round, holes }) => round > 3 && new Set(holes.map((mole) => mole?.kind)).size > 3),
}
const stones = { mancala: sowing(8) }
const press =
  (name: string | RegExp) =>
  (page: Page): Promise<void> =>
    button(page, name).first().click()

export const scenes = {
  home: { route: '' },
  bowling: { route: 'bowling', saved: bowling, arrange: (page) => page.getByText('Heading for').first().waitFor() },
  'bowling on the pin deck': {
    route: 'bowling',
    saved: { bowling: parseSheet('X X', { players: [{ name: 'Ann', handicap: 12 }] }), 'bowling.entry': 'deck' },
    arrange: (page) => press('Pin 7')(page).then(() => press('Pin 10')(page)),
  },
  'five-pin bowling': {
    route: 'bowling',
    saved: { bowling: parseSheet('X | 10 3 2 | F5 5 2 | 13', { variant: 'five-pin' }) },
  },
  'bowling, over': {
    route: 'bowling',
    saved: { bowling: parseSheet('Ann: XXXXXXXXXXXX\nBo: X 7/ 9- X -8 8/ -6 X X X81') },
  },
  'bowling, new game': { route: 'bowling', arrange: press('New game') },
  'bowling, correction': { route: 'bowling', saved: bowling, arrange: press(/^Frame 2/) },
  'bowling, sheet': { route: 'bowling', saved: bowling, arrange: press('Paste a sheet') },
  'a damaged save': { route: 'minesweeper', saved: { minesweeper: '{"game":' } },
  'a refused record': { route: 'mancala', arrange: (page) => loadRecord(page, bowling.bowling) },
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
  'whack-a-mole dashboard': { route: 'whack-a-mole' },
  'whack-a-mole': { route: 'whack-a-mole', saved: lawn, arrange: press('Resume') },
  'whack-a-mole, paused': { route: 'whack-a-mole', saved: lawn },
  'whack-a-mole, over': { route: 'whack-a-mole', saved: { 'whack-a-mole': whacking(() => false) } },
  mancala: { route: 'mancala', saved: stones },
  'mancala, over': { route: 'mancala', saved: { mancala: sowing(Infinity) } },
  'mancala, new game': { route: 'mancala', arrange: press('New game') },
} satisfies Record<string, Scene>

/** Stops the games' clocks for a scene, and leaves the page's timers running. */
export function holdStill(): void {
  performance.now = () => 0
}

/** Takes a page that is on the site to a scene. */
export async function stage(page: Page, { route, saved = {}, arrange }: Scene): Promise<void> {
  await reloadWith(page, route, saved)
  await arrange?.(page)
}
