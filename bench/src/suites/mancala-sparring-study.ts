/** The search against the last release's, at equal time. Unlike the other studies, it needs an idle machine. */
import * as ai from '@parlor/mancala/ai'
import { OPENINGS } from '../mancala/games'
import { type Bot, marginOfError, playMatch, scoreOf } from '../mancala/match'
import { randomOpenings } from '../mancala/openings'
import { importReleased } from '../released'
import { report, rounded, table } from '../report'
import { timeOnce } from '../timing'

const OPENINGS_A_MATCH = 100
const TIME_MS = 10
const TARGETS = { kalah: 50, oware: 65, togyzkumalak: 65 } as const

const released = await importReleased<typeof ai>('mancala/ai')

table(`Mancala: the share of the points against the last release, at ${TIME_MS} ms a move`)
for (const name of ['kalah', 'oware', 'togyzkumalak'] as const) {
  const spent = [0, 0]
  const [ours, theirs] = [ai, released].map(({ bestMove }, side): Bot => {
    return (state) => {
      const { result, ns } = timeOnce(() => bestMove(state, { timeMs: TIME_MS }))
      spent[side]! += ns
      return result.action.pit
    }
  })
  const tally = playMatch(randomOpenings(OPENINGS[name], OPENINGS_A_MATCH, 'sparring'), ours!, theirs!)
  const games = `won ${tally.won}, drew ${tally.drawn}, lost ${tally.lost}`
  const detail = `± ${rounded(marginOfError(tally))}; ${games}, in ${rounded(spent[0]! / spent[1]!)} times the time`
  report({ work: name, value: scoreOf(tally), unit: '%', atLeast: TARGETS[name], detail })
}
