import { check } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, legalPits, type MancalaState, sow } from '../index'
import { anyRules, handfuls, kalahRules, positions, statesOf } from '../testing/games'
import { longQuietGame } from '../testing/long-game'
import { KalahTree } from './kalah-tree'
import { OwareTree } from './oware-tree'
import { PackedRules, packRow } from './solver/packed-rules'
import { AGAIN, ENDED, ILLEGAL, PASSED } from './tree'

/** A state as `player` sees it: their row, the other row, their lead and the stones in play. */
function seenBy(player: number, { pits }: MancalaState) {
  const half = pits.length / 2
  const [own, other] = [player, 1 - player].map((side) => pits.slice(side * half, (side + 1) * half))
  const lead = own!.pop()! - other!.pop()!
  return { own: own!, other: other!, lead, stones: [...own!, ...other!].reduce((a, b) => a + b) }
}

function expected(state: MancalaState, offset: number) {
  const pit = (state.turn * state.pits.length) / 2 + offset
  if (!legalPits(state).includes(pit)) return { sequel: ILLEGAL }
  const next = sow(state, pit)
  return { next, sequel: next.outcome ? ENDED : next.turn === state.turn ? AGAIN : PASSED }
}

function playsAsSowDoes(state: MancalaState) {
  const tree = state.variant === 'kalah' ? new KalahTree(state) : new OwareTree(state)
  for (let pit = 0; pit < tree.width; pit++) {
    const { next, sequel } = expected(state, pit)
    const at = tree.childAt(0, pit)
    expect(tree.play(0, pit, at)).toBe(sequel)
    if (!next) continue
    const { own, other, lead, stones } = seenBy(sequel === ENDED ? state.turn : next.turn, next)
    if (sequel === ENDED) expect(tree.cells[at + tree.lead]).toBe(lead)
    else expect(tree.cells.subarray(at, at + tree.stones + 1).join()).toBe([own, other, lead, stones].join())
  }
}

describe("the search's move code", () => {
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

  it("sees Oware's move limit", () => {
    playsAsSowDoes(longQuietGame())
  })

  it('agrees on packed rows, up to a pit of 31 stones', () => {
    const pack = (row: number[]) => packRow(Int32Array.from(row), 0, row.length)
    const heap = {
      rules: { end: 'no-move' },
      position: { pits: [0, 0, 0, 0, 0, 31, 0, 0, 0, 0, 0, 0, 0, 0], turn: 0 },
    } as const
    check(
      fc.property(
        fc.oneof({ weight: 20, arbitrary: positions(kalahRules, 6, handfuls) }, fc.constant(heap)),
        fc.nat(),
        (options, seed) => {
          for (const state of statesOf(options, seed)) {
            const before = seenBy(state.turn, state)
            if (before.stones > 31) continue
            const rules = new PackedRules(new KalahTree(state as never))
            for (let pit = 0; pit < rules.width; pit++) {
              const { next, sequel } = expected(state, pit)
              if (!next) continue
              const { own, other, lead } = seenBy(state.turn, next)
              const played = rules.play(pack(before.own), pack(before.other), before.stones, pit)
              expect([played, rules.gain].join()).toBe([sequel, lead - before.lead].join())
              if (sequel !== ENDED) expect([rules.own, rules.other]).toEqual([pack(own), pack(other)])
            }
          }
        },
      ),
    )
  })
})
