import { isDecided, leadOf, type State, sow } from './games'

/** Chooses a pit. The seed is the same through a game. */
export type Bot = (state: State, seed: number) => number

/** A match from the first bot's side. */
export interface Tally {
  readonly won: number
  readonly drawn: number
  readonly lost: number
}

/** Plays each opening from both sides, until the winner is certain. */
export function playMatch(openings: readonly State[], first: Bot, second: Bot): Tally {
  const signs = openings.flatMap((opening, seed) =>
    [0, 1].map((seat) => {
      let state = opening
      while (!isDecided(state)) state = sow(state, (state.turn === seat ? first : second)(state, seed))
      return Math.sign(seat === 0 ? leadOf(state) : -leadOf(state))
    }),
  )
  const count = (sign: number): number => signs.filter((other) => other === sign).length
  return { won: count(1), drawn: count(0), lost: count(-1) }
}

/** How far the true percentage may be from `scoreOf`'s, with 95% confidence, if the games are independent. */
export function marginOfError(tally: Tally): number {
  const { won, drawn, lost } = tally
  const games = won + drawn + lost
  return 196 * Math.sqrt(((won + drawn / 4) / games - (scoreOf(tally) / 100) ** 2) / games)
}

/** The percentage of the points, with half a point for a draw. */
export function scoreOf({ won, drawn, lost }: Tally): number {
  return (100 * (won + drawn / 2)) / (won + drawn + lost)
}
