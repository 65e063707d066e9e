import { check, playout, viaJson } from '@parlor/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  createGame,
  engine,
  formatMoves,
  formatPosition,
  isOver,
  legalPits,
  type MancalaOptions,
  parseMoves,
  parsePosition,
  RuleError,
  restore,
  sow,
} from './index'
import { ALL_GAMES, animate, anyOptions, eventsOf, handfuls, kalahRules, positions } from './testing/games'
import { modelMoves, modelSow, pitsOf, tableOf } from './testing/model'

const start = createGame()

/** Plays a game beside the slow model, with its events, and restores each state. */
function followsTheModel(options: MancalaOptions, choices: Iterator<number>) {
  let state = createGame(options)
  const total = state.pits.reduce((a, b) => a + b)
  for (let table = tableOf(state); !isOver(state); ) {
    const first = (state.turn * state.pits.length) / 2
    const moves = modelMoves(table, state)
    const pit = moves[choices.next().value % moves.length]!
    const [legal, shown] = [legalPits(state), animate(state.pits, eventsOf(state, first + pit))]
    table = modelSow(table, pit, state)
    state = sow(state, first + pit)
    expect(
      JSON.stringify([legal, state.pits, shown, state.turn, isOver(state), state.pits.reduce((a, b) => a + b)]),
    ).toBe(
      JSON.stringify([moves.map((pit) => first + pit), pitsOf(table), pitsOf(table), table.turn, table.over, total]),
    )
  }
  expect(restore(viaJson(state))).toEqual(state)
}

describe('a move', () => {
  it('does what a slow model of the rules does, and its events move every stone', () => {
    check(fc.property(anyOptions, fc.infiniteStream(fc.nat()), followsTheModel), 150)
  })

  it('does so under each of the 158 combinations of switches', () => {
    expect(ALL_GAMES).toHaveLength(158)
    for (const options of ALL_GAMES) {
      check(fc.property(positions(fc.constant(options), 6, handfuls), fc.infiniteStream(fc.nat()), followsTheModel), 8)
    }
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
    const slashed = fc.string({ unit: fc.constantFrom('4S', '2', ',', '/', ' 0', ' S', 't', '99S,') })
    check(
      fc.property(fc.oneof(nearMiss, slashed, fc.string(), fc.anything()), (text) => {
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
