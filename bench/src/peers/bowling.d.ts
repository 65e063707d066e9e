declare module 'bowling' {
  interface ScoredFrame {
    readonly outcome: string
    readonly score: number | null
    readonly cumulative: number | null
  }
  function parseGame(frames: readonly string[]): ScoredFrame[]
  export = parseGame
}
