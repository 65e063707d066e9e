import type { BowlingState, Variant } from '@parlor/bowling'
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

/** How many racks of a casual bowler's are added, to keep one early strike from forecasting a perfect game. */
const RACKS = 10

/** The strikes and spares assumed in those. Nine pins are a strike in no-tap, and small balls seldom clear a rack. */
const PRIORS: Readonly<Record<Variant, { strikes: number; spares: number }>> = {
  'ten-pin': { strikes: 2, spares: 4 },
  'current-frame': { strikes: 2, spares: 4 },
  'no-tap': { strikes: 4.5, spares: 3.5 },
  candlepin: { strikes: 0.3, spares: 1.5 },
  duckpin: { strikes: 0.5, spares: 2 },
  'five-pin': { strikes: 2, spares: 3 },
}

function form(state: BowlingState, player: number): Bowler {
  const { strikes, strikeChances, spares, spareChances } = stats([state], { player })
  const prior = PRIORS[state.variant]
  return {
    strikeRate: (strikes + prior.strikes) / (strikeChances + RACKS),
    spareRate: (spares + prior.spares) / (spareChances + RACKS),
  }
}

answerWith((state: BowlingState): Prospect[] => {
  const bowlers = state.players.map((_, player) => form(state, player))
  return forecast(state, bowlers).map(({ win, tie, expected }, player) => {
    const { name, handicap } = state.players[player]!
    return { player, name, win, tie, expected: Math.round(expected) + handicap }
  })
})
