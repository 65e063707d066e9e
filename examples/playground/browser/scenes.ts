import { loadRecord } from './controls'
import { bowlingScenes } from './scenes/bowling'
import { mancalaScenes } from './scenes/mancala'
import { minesweeperScenes } from './scenes/minesweeper'
import { press, type Scene } from './scenes/scene'
import { whackAMoleScenes } from './scenes/whack-a-mole'

export { holdStill, type Scene, stage } from './scenes/scene'

const record = { game: 'bowling', version: 1, options: {}, actions: [{ type: 'roll', pins: 7 }] }
const shelf = [false, true].map((over, index) => ({
  record,
  notes: {},
  at: 1.8e12 - index * 1e8,
  over,
  title: 'Player 1 (7)',
}))

/** Every screen of the playground. */
export const scenes = {
  home: { route: '' },
  'a damaged save': { route: 'minesweeper', saved: { minesweeper: '{"game":' } },
  'a refused record': { route: 'mancala', arrange: (page) => loadRecord(page, record) },
  'replaced games': { route: 'bowling', saved: { 'bowling.replaced': shelf }, arrange: press('Bring back') },
  ...bowlingScenes,
  ...minesweeperScenes,
  ...whackAMoleScenes,
  ...mancalaScenes,
} satisfies Record<string, Scene>
