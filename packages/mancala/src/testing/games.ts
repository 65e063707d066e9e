import { playout } from '@parlor/testing'
import fc from 'fast-check'
import {
  createGame,
  engine,
  type MancalaAction,
  type MancalaEvent,
  type MancalaOptions,
  type MancalaState,
  type Player,
  type RuleOptions,
  step,
} from '../index'

/** A game of Kalah from a position. */
export function kalah(pits: number[], rules: RuleOptions = {}, turn: Player = 0): MancalaState {
  return createGame({ position: { pits, turn }, rules })
}

/** A game of Oware from a position. */
export function oware(pits: number[], rules: RuleOptions = {}, turn: Player = 0): MancalaState {
  return createGame({ variant: 'oware', position: { pits, turn }, rules })
}

/** The events of an action, or of sowing a pit, that must be accepted. */
export function eventsOf(state: MancalaState, move: number | MancalaAction): readonly MancalaEvent[] {
  const result = step(state, typeof move === 'number' ? { type: 'sow', pit: move } : move)
  if (!result.ok) throw new Error(result.error.message)
  return result.events
}

/** The states of a random game in which there is a move to make. */
export function statesOf(options: MancalaOptions, seed: number): MancalaState[] {
  return playout(engine, createGame(options), seed).map(({ before }) => before)
}

/** Kalah under any switches. */
export const kalahRules: fc.Arbitrary<MancalaOptions> = fc.record({
  rules: fc.record({
    emptyCapture: fc.boolean(),
    end: fc.constantFrom('either-side', 'no-move'),
    leftovers: fc.constantFrom('owner', 'finisher', 'uncounted'),
  }),
})

/** Oware under any switch. */
export const owareRules: fc.Arbitrary<MancalaOptions> = fc.record({
  variant: fc.constant('oware'),
  rules: fc.record({ grandSlam: fc.constantFrom('no-capture', 'capture', 'illegal') }),
})

/** Either game under any switches. */
export const anyRules: fc.Arbitrary<MancalaOptions> = fc.oneof(kalahRules, owareRules)

/** Options that start from any position within these sizes. */
export function positions(
  rules: fc.Arbitrary<MancalaOptions>,
  maxWidth: number,
  stones: fc.Arbitrary<number>,
): fc.Arbitrary<MancalaOptions> {
  const pits = fc
    .integer({ min: 1, max: maxWidth })
    .chain((width) => fc.array(stones, { minLength: 2 * width + 2, maxLength: 2 * width + 2 }))
  return fc
    .tuple(rules, fc.record({ pits, turn: fc.constantFrom(0, 1) }))
    .map(([options, position]) => ({ ...options, position }))
}

/** Mostly few stones, which makes for captures, and now and then enough for several laps. */
export const handfuls: fc.Arbitrary<number> = fc.oneof({ weight: 6, arbitrary: fc.nat(3) }, fc.nat(40))

/** Any small game. */
export const anyOptions: fc.Arbitrary<MancalaOptions> = fc.oneof(
  positions(anyRules, 7, handfuls),
  fc
    .tuple(
      anyRules,
      fc.record(
        {
          pitsPerSide: fc.integer({ min: 1, max: 6 }),
          stonesPerPit: fc.integer({ min: 1, max: 4 }),
          players: fc.constant(['Ann', 'Bo']),
        },
        { requiredKeys: [], noNullPrototype: true },
      ),
    )
    .map(([options, size]) => ({ ...options, ...size })),
)
