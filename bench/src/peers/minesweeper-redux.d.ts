// The package ships types, but its `exports` map hides them.
declare module 'minesweeper-redux' {
  type Package = typeof import('../../node_modules/minesweeper-redux/dist/index')
  export type Minesweeper = import('../../node_modules/minesweeper-redux/dist/index').Minesweeper
  export const gameReducer: Package['gameReducer']
  export const revealCell: Package['revealCell']
  export const startGame: Package['startGame']
}
