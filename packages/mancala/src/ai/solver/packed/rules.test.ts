import { check } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame } from '../../../index'
import { handfuls, packedRules, positions, statesOf } from '../../../testing/games'
import { expected, standing } from '../../../testing/sides'
import { ENDED } from '../../trees/tree'
import { canPack, PackedRules, packRow } from './rules'

const rowsOf = ({ pits }, turn) =>
  [turn, 1 - turn].map((player) => packRow(pits, (player * pits.length) / 2, pits.length / 2 - 1))

describe('the packed rules', () => {
  it('agree with sow, up to a pit of 31 stones', () => {
    const heap = { rules: { end: 'no-move' }, position: { pits: [0, 0, 0, 0, 0, 31, 0, 0, 0, 0, 0, 0, 0, 0], turn: 0 } }
    const games = fc.oneof({ weight: 20, arbitrary: positions(packedRules, 6, handfuls) }, fc.constant(heap))
    check(
      fc.property(games, fc.nat(), (options, seed) => {
        for (const state of statesOf(options, seed)) {
          const before = standing(state.turn, state)
          if (before.stones > 31) continue
          const rules = new PackedRules(state.pits.length / 2 - 1, state.rules)
          for (let pit = 0; pit < rules.width; pit++) {
            const { next, result } = expected(state, pit)
            if (!next) continue
            const played = rules.play(...rowsOf(state, state.turn), before.stones, pit)
            expect([played, rules.gain].join()).toBe([result, standing(state.turn, next).lead - before.lead].join())
            if (result !== ENDED) expect([rules.own, rules.other]).toEqual(rowsOf(next, state.turn))
          }
        }
      }),
    )
  })

  it('are used only for the widths and switches that they know', () => {
    const { rules } = createGame({ rules: { emptyCapture: true, end: 'no-move', leftovers: 'finisher' } })
    expect([canPack(6, rules), canPack(7, rules), canPack(6, { ...rules, relay: true })]).toEqual([true, false, false])
  })
})
