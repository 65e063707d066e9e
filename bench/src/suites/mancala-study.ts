/** Each level of `bestMove` against the one below. Every seed is played twice, with the sides swapped. */
import { ok } from 'node:assert/strict'
import { createGame, sow, type Variant, view } from '@parlor/mancala'
import { bestMove, type Level } from '@parlor/mancala/ai'
import { row, table } from '../report'

const GAMES = 200
const WINS_AT_LEAST = 0.7
const LEVELS: readonly Level[] = ['easy', 'medium', 'hard', 'expert']
/** The top levels make no slips, so the first moves are `easy`'s, or most seeds would give the same few games. */
const OPENING_PLIES = 4

/** The scores once the winner is certain: at the end, or when a store holds more than half of the stones. */
function play(variant: Variant, levels: readonly Level[], seed: number): readonly [number, number] {
  let state = createGame({ variant })
  const half = state.pits.reduce((sum, stones) => sum + stones) / 2
  while (state.outcome === null && Math.max(...view(state).scores) <= half) {
    const level = state.ply < OPENING_PLIES ? 'easy' : levels[state.turn]
    state = sow(state, bestMove(state, { level, seed }).action.pit)
  }
  return view(state).scores
}

/** Prints a match from the stronger level's side, and returns the share of the games that it won. */
function match(variant: Variant, stronger: Level, weaker: Level): number {
  const margins = Array.from({ length: GAMES }, (_, game) => {
    const isFirst = game % 2 === 0
    const scores = play(variant, isFirst ? [stronger, weaker] : [weaker, stronger], game >> 1)
    return isFirst ? scores[0] - scores[1] : scores[1] - scores[0]
  })
  const [won, drawn, lost] = [1, 0, -1].map((sign) => margins.filter((margin) => Math.sign(margin) === sign).length)
  row([variant, `${stronger} against ${weaker}`, won!, drawn!, lost!, `${(100 * won!) / GAMES}%`])
  return won! / GAMES
}

table('Mancala: the levels', ['Game', 'Match', 'Won', 'Drawn', 'Lost', 'Wins'])
const variants: readonly Variant[] = ['kalah', 'oware']
const shares = LEVELS.slice(1).flatMap((level, below) => variants.map((name) => match(name, level, LEVELS[below]!)))
ok(Math.min(...shares) >= WINS_AT_LEAST, 'each level beats the one below in 70% of the games')
