import { check, playout } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, type MancalaState } from '../../index'
import { anyRules, handfuls, positions, statesOf } from '../../testing/games'
import { longQuietGame } from '../../testing/long-game'
import { expected, standing } from '../../testing/sides'
import { engine } from '../../togyzkumalak/index'
import * as togyzkumalak from '../../togyzkumalak/testing/games'
import { treeOf } from '../games'
import { ENDED } from './tree'

function playsAsSowDoes(state: MancalaState) {
  const tree = treeOf(state)
  for (let pit = 0; pit < tree.width; pit++) {
    const { next, sequel } = expected(state, pit)
    expect(tree.play(0, pit)).toBe(sequel)
    if (!next) continue
    const turn = sequel === ENDED ? state.turn : next.turn
    const { pits, lead, stones } = tree.nodes[1]
    expect(JSON.stringify([pits, tree.nodes[1].turn, { lead, stones }])).toBe(
      JSON.stringify([next.pits, turn, standing(turn, next)]),
    )
  }
}

describe("the search's tree", () => {
  it('agrees with sow through whole games, under every rule switch', () => {
    check(
      fc.property(positions(anyRules, 7, handfuls), fc.nat(), (options, seed) => {
        statesOf(options, seed).forEach(playsAsSowDoes)
      }),
      100,
    )
  })

  it('agrees on the widest and fullest boards', () => {
    check(
      fc.property(positions(anyRules, 24, fc.nat(96)), (options) => {
        const state = createGame(options)
        if (!state.outcome) playsAsSowDoes(state)
      }),
      30,
    )
  })

  it('agrees with sow in Togyzkumalak', () => {
    check(
      fc.property(togyzkumalak.anyOptions, fc.nat(), (options, seed) => {
        for (const { before, action } of playout(engine, engine.createGame(options), seed)) {
          const tree = treeOf(before)
          const { pits, tuzdyks, quiet, outcome } = engine.step(before, action).state
          const sequel = tree.play(0, action.pit % (tree.width + 1))
          const child = tree.nodes[1]
          expect(JSON.stringify([child.pits, child.tuzdyks, child.quiet, sequel === ENDED])).toBe(
            JSON.stringify([pits, tuzdyks, quiet, outcome !== null]),
          )
        }
      }),
      30,
    )
  })

  it("sees Oware's move limit", () => {
    playsAsSowDoes(longQuietGame())
  })
})
