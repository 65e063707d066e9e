declare module '@creatartis/ludorum-game-mancala' {
  class Mancala {
    constructor(activePlayer: string, board: number[])
    readonly board: readonly number[]
    activePlayer(): string
    moves(): Record<string, number[]> | null
    next(moves: Record<string, number>): Mancala
    scores(): Record<string, number> | null
  }
  const peer: { readonly Mancala: typeof Mancala }
  export = peer
}
