import { check } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createGame, type KalahState } from '../../../index'
import { packedRules } from '../../../testing/games'
import { memoMinimax } from '../../../testing/model'
import { extendEndgame } from './endgame-layer'
import { EndgameTable } from './endgame-table'
import { RowRanks } from './row-ranks'
import { PackedRules, stonesIn } from './rules'

/** For each width, as many stones as minimax gets through quickly. Up to four pits, that is enough for a lap. */
const REACH = [31, 14, 9, 9, 7, 7]

const unpack = (row: number, width: number) => Array.from({ length: width }, (_, pit) => (row >> (5 * pit)) & 31)

describe('the endgame table', () => {
  it('ranks the rows of each total from 0, without gaps', () => {
    const ranks = new RowRanks(6)
    const rows = [...ranks.rowsOf(9)]
    expect(rows).toHaveLength(2002)
    expect(rows.map((row) => [stonesIn(row), ranks.rankOf(row)].join())).toEqual(rows.map((_, rank) => `9,${rank}`))
  })

  it('agrees with minimax, under every rule switch', () => {
    const picks = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { minLength: 8, maxLength: 8 })
    check(
      fc.property(packedRules, fc.integer({ min: 1, max: 6 }), picks, (options, width, samples) => {
        const rules = new PackedRules(width, (createGame(options) as KalahState).rules)
        const table = new EndgameTable(width)
        while (table.reach < REACH[width - 1]) extendEndgame(table, rules)
        const known = new Map()
        for (const [split, ...ranks] of samples) {
          const ownStones = split % (table.reach + 1)
          const [own, other] = [table.rows[ownStones], table.rows[table.reach - ownStones]].map(
            (rows, side) => rows[ranks[side] % rows.length],
          )
          const pits = [...unpack(own, width), 0, ...unpack(other, width), 0]
          const state = createGame({ ...options, position: { pits, turn: 0 } })
          expect(table.lookUp(own, other)).toBe(memoMinimax(state, known) + 0)
        }
      }),
      30,
    )
  })
})
