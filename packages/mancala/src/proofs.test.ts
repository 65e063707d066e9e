import { check, playout } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  createGame,
  engine,
  formatMoves,
  formatPosition,
  isOver,
  legalPits,
  parseMoves,
  parsePosition,
  RuleError,
  sow,
} from './index'
import { anyOptions, eventsOf, handfuls, kalahRules, positions, statesOf } from './testing/games'
import { modelMoves, modelSow, pitsOf, tableOf } from './testing/model'

const start = createGame()

describe('a move', () => {
  it('does what a slow model of the rules does', () => {
    check(
      fc.property(anyOptions, fc.infiniteStream(fc.nat()), (options, choices) => {
        let state = createGame(options)
        for (let table = tableOf(state); !isOver(state); ) {
          const first = (state.turn * state.pits.length) / 2
          const moves = modelMoves(table, state)
          expect(legalPits(state)).toEqual(moves.map((pit) => first + pit))
          const pit = moves[choices.next().value % moves.length]!
          table = modelSow(table, pit, state)
          state = sow(state, first + pit)
          expect([state.pits, state.turn, isOver(state)]).toEqual([pitsOf(table), table.turn, table.over])
        }
      }),
      150,
    )
  })

  it('has events that move every stone from the old board to the new', () => {
    check(
      fc.property(anyOptions, fc.nat(), (options, seed) => {
        for (const state of statesOf(options, seed)) {
          const pit = legalPits(state).at(-1)!
          const pits = [...state.pits]
          const move = (from: number, to: number, stones: number) => {
            pits[from]! -= stones
            pits[to]! += stones
          }
          for (const event of eventsOf(state, pit)) {
            if (event.type === 'sow') for (const to of event.path) move(event.pit, to, 1)
            if ('transfers' in event) for (const { from, to, stones } of event.transfers) move(from, to, stones)
          }
          expect(pits).toEqual(sow(state, pit).pits)
        }
      }),
      60,
    )
  })
})

describe('position notation', () => {
  it('reads back whatever it writes', () => {
    check(
      fc.property(positions(kalahRules, 24, handfuls), ({ position }) => {
        expect(parsePosition(formatPosition(position!))).toEqual(position)
      }),
    )
  })

  it('answers any text with a coded refusal or a position that can be played', () => {
    const field = fc.oneof(
      { weight: 9, arbitrary: fc.nat(2000).map(String) },
      fc.string({ unit: 'binary', maxLength: 2 }),
    )
    const nearMiss = fc.tuple(fc.array(field), fc.constantFrom('S', 'n', '')).map((parts) => parts.flat().join('-'))
    check(
      fc.property(fc.oneof(nearMiss, fc.string(), fc.anything()), (text) => {
        try {
          createGame({ position: parsePosition(text as string) })
        } catch (error) {
          expect(error instanceof RuleError && error.code).toMatch(/^(invalid-notation|too-large)$/)
        }
      }),
      500,
    )
  })
})

describe('move notation', () => {
  it('reads back any game that it writes', () => {
    check(
      fc.property(anyOptions, fc.nat(), (options, seed) => {
        const first = createGame(options)
        const actions = playout(engine, first, seed).map(({ action }) => action)
        expect(parseMoves(first, formatMoves(first, actions))).toEqual(actions)
      }),
      50,
    )
  })

  it('answers any text with a coded refusal, or with a move for every letter', () => {
    const nearMiss = fc.string({ unit: fc.constantFrom(...'ABFGabfg ,\n1'), maxLength: 4 })
    check(
      fc.property(fc.oneof(nearMiss, fc.string({ unit: 'binary' }), fc.anything()), (text) => {
        let letters: string
        try {
          letters = formatMoves(start, parseMoves(start, text as string))
        } catch (error) {
          return error instanceof RuleError && error.code === 'invalid-notation'
        }
        return letters === (text as string).replace(/[\s,\p{Cf}\u0085]/gu, '')
      }),
      500,
    )
  })
})
