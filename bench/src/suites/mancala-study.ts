/** Matches at fixed nodes, so the same on any machine: each level against the one below, and the fitted weights. */
import { ok } from 'node:assert/strict'
import { bestMove, type Level } from '@parlor/mancala/ai'
import { LEAD_ALONE } from '../../../packages/mancala/src/ai/evaluation/choice'
import { searchWith } from '../mancala/fitting/search'
import { NAMES, type Name, OPENINGS, type State } from '../mancala/games'
import { type Bot, playMatch, scoreOf, type Tally } from '../mancala/match'
import { evenOpenings, usualOpenings } from '../mancala/openings'
import { report, table } from '../report'

const OPENINGS_A_MATCH = 100
/** A game of `expert`'s takes many times as long as the others. */
const OPENINGS_FOR_EXPERT = 25
const WINS_AT_LEAST = 70
const FITTED_AT_LEAST = 65
const FITTED_NODES = 1000
const LEVELS: readonly Level[] = ['easy', 'medium', 'hard', 'expert']

const detailOf = ({ won, drawn, lost }: Tally): string => `won ${won}, drew ${drawn}, lost ${lost}`

function botOf(level: Level): Bot {
  return (state, seed) => bestMove(state, { level, seed }).action.pit
}

/** Reports a level against the one below, and returns the percentage of the games that it won. */
function compareLevels(name: Name, level: Level, below: Level): number {
  const count = level === 'expert' ? OPENINGS_FOR_EXPERT : OPENINGS_A_MATCH
  const tally = playMatch(usualOpenings(OPENINGS[name], count), botOf(level), botOf(below))
  const value = (100 * tally.won) / (2 * count)
  report({
    work: `${name}: ${level} against ${below}`,
    value,
    unit: '%',
    atLeast: WINS_AT_LEAST,
    detail: detailOf(tally),
  })
  return value
}

function compareWeights(work: string, openings: readonly State[]): void {
  const [fitted, plain] = [searchWith(undefined, FITTED_NODES), searchWith(LEAD_ALONE, FITTED_NODES)]
  const tally = playMatch(
    openings,
    (state) => fitted(state).pit,
    (state) => plain(state).pit,
  )
  report({ work, value: scoreOf(tally), unit: '%', atLeast: FITTED_AT_LEAST, detail: detailOf(tally) })
}

table('Mancala: the levels, as the share of the games won')
const shares = LEVELS.slice(1).flatMap((level, below) =>
  NAMES.map((name) => compareLevels(name, level, LEVELS[below]!)),
)

table('Mancala: the fitted weights against the lead in the stores, as the share of the points')
for (const name of NAMES) compareWeights(name, usualOpenings(OPENINGS[name], OPENINGS_A_MATCH))
// From the usual openings of these two, either search wins with the move, so those matches cannot tell them apart.
for (const name of ['avalanche', 'sungka'] as const) {
  compareWeights(`${name}, from level positions`, evenOpenings(OPENINGS[name], OPENINGS_A_MATCH))
}

ok(Math.min(...shares) >= WINS_AT_LEAST, 'each level beats the one below in 70% of the games')
