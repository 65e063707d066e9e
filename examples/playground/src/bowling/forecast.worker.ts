import type { BowlingState } from '@parlor/bowling'
import { type Bowler, forecast, stats } from '@parlor/bowling/analysis'
import { answerWith } from '../shared/answer'

export interface Prospect {
  readonly player: number
  readonly name: string
  readonly win: number
  readonly tie: number
  /** The final total to expect, with handicap. */
  readonly expected: number
}

/** A casual bowler's record over ten racks. Adding it keeps one early strike from forecasting a perfect game. */
const PRIOR = { racks: 10, strikes: 2, spares: 4 }

function form(state: BowlingState, player: number): Bowler {
  const { strikes, strikeChances, spares, spareChances } = stats([state], { player })
  return {
    strikeRate: (strikes + PRIOR.strikes) / (strikeChances + PRIOR.racks),
    spareRate: (spares + PRIOR.spares) / (spareChances + PRIOR.racks),
  }
}

answerWith((state: BowlingState): Prospect[] => {
  const bowlers = state.players.map((_, player) => form(state, player))
  return forecast(state, bowlers).map(({ win, tie, expected }, player) => {
    const { name, handicap } = state.players[player]!
    return { player, name, win, tie, expected: Math.round(expected) + handicap }
  })
})
