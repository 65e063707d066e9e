import { ok } from 'node:assert/strict'
import { type DifficultyName, modes, type WhackAMoleOptions, type WhackAMoleStore } from '@parlor/whack-a-mole'
import { row, table } from '../report'
import { simulate, simulateBlind } from '../whack-a-mole/player'

const GAMES = 1000
const AIM_ERROR = 0.05
const REACTIONS = [300, 450, 600, 800, 1000]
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
const arcadeShares = REACTIONS.map((reactionMs) => {
  const [easy, medium, hard, arcade] = study(`${reactionMs} ms a mole`, (options) =>
    simulate(options, { reactionMs, aimError: AIM_ERROR }),
  )
  ok(easy! > medium! && medium! > hard!, 'each preset is harder than the one before')
  return arcade!
})
const blind = study('Blind, every 100 ms', (options) => simulateBlind(options, 100))
ok(blind[3]! < Math.min(...arcadeShares), 'blind play loses to honest play')

/** Prints how a player fares in each mode. */
function studyModes(player: string, play: (options: WhackAMoleOptions) => WhackAMoleStore): void {
  const [attacks, survivals] = [modes.timeAttack, modes.survival].map((difficulty) =>
    Array.from({ length: GAMES }, (_, seed) => play({ difficulty, seed }).getView()),
  )
  const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / GAMES
  const score = mean(attacks!.map((view) => view.score))
  row([
    player,
    `${score.toFixed(0)} (${((score / attacks![0]!.outOf) * 100).toFixed(0)}%)`,
    `${(mean(survivals!.map(({ time }) => time)) / 1000).toFixed(0)} s`,
    `${(mean(survivals!.map(({ livesLeft }) => (livesLeft === 0 ? 0 : 100)))).toFixed(0)}%`,
  ])
}

table('Whack-a-mole: the modes', ['Player', '`timeAttack` score', '`survival` lasts', 'Survives to the end'])
for (const reactionMs of REACTIONS) {
  studyModes(`${reactionMs} ms a mole`, (options) => simulate(options, { reactionMs, aimError: AIM_ERROR }))
}
studyModes('Blind, every 100 ms', (options) => simulateBlind(options, 100))
