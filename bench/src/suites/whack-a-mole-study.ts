import { ok } from 'node:assert/strict'
import type { DifficultyName, WhackAMoleOptions, WhackAMoleStore } from '@parlor/whack-a-mole'
import { row, table } from '../report'
import { simulate, simulateBlind } from '../whack-a-mole/player'

const GAMES = 1000
const AIM_ERROR = 0.05
const PRESETS: readonly DifficultyName[] = ['easy', 'medium', 'hard', 'arcade']

/** Prints the mean score of each preset, and returns each one's share of what it was out of. */
function study(player: string, play: (options: WhackAMoleOptions) => WhackAMoleStore): number[] {
  const means = PRESETS.map((difficulty) => {
    const views = Array.from({ length: GAMES }, (_, seed) => play({ difficulty, seed }).getView())
    const mean = (key: 'score' | 'outOf'): number => views.reduce((sum, view) => sum + view[key], 0) / GAMES
    return { score: mean('score'), share: mean('score') / mean('outOf') }
  })
  row([player, ...means.map(({ score, share }) => `${score.toFixed(0)} (${(share * 100).toFixed(0)}%)`)])
  return means.map(({ share }) => share)
}

table('Whack-a-mole: mean score, and its share of `outOf`', ['Player', ...PRESETS])
const arcadeShares = [300, 450, 600, 800, 1000].map((reactionMs) => {
  const [easy, medium, hard, arcade] = study(`${reactionMs} ms a mole`, (options) =>
    simulate(options, { reactionMs, aimError: AIM_ERROR }),
  )
  ok(easy! > medium! && medium! > hard!, 'each preset is harder than the one before')
  return arcade!
})
const blind = study('Blind, every 100 ms', (options) => simulateBlind(options, 100))
ok(blind[3]! < Math.min(...arcadeShares), 'blind play loses to honest play')
