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

/** Every way to choose one value for each key. */
function combinations(choices: Record<string, readonly unknown[]>): RuleOptions[] {
  return Object.entries(choices).reduce<object[]>(
    (all, [name, values]) => all.flatMap((rules) => values.map((value) => ({ ...rules, [name]: value }))),
    [{}],
  )
}

const BOTH = [false, true]
const STANDARD = { emptyCapture: BOTH, end: ['either-side', 'no-move'], leftovers: ['owner', 'finisher', 'uncounted'] }

/** Every combination of Kalah's switches, whether or not it is allowed. */
export const KALAH_SWITCHES: RuleOptions[] = combinations({
  ...STANDARD,
  relay: BOTH,
  capture: [true, false],
  pass: BOTH,
  keepOne: BOTH,
  evenCapture: BOTH,
})

/** Whether the switches may not go together. */
export function conflicts({ pass, end, leftovers, relay, keepOne, evenCapture }: RuleOptions): boolean {
  return Boolean((pass && (end !== 'either-side' || leftovers !== 'owner')) || (relay && (keepOne || evenCapture)))
}

const KALAH_GAMES: MancalaOptions[] = KALAH_SWITCHES.filter((rules) => !conflicts(rules)).map((rules) => ({ rules }))
const OWARE_GAMES: MancalaOptions[] = combinations({
  grandSlam: ['no-capture', 'capture', 'illegal'],
  majority: ['sweep', 'keep', 'play-on'],
  repetition: ['any', 'both-sides'],
}).map((rules) => ({ variant: 'oware', rules }))

/** Both games under every combination of switches that is allowed. */
export const ALL_GAMES: MancalaOptions[] = [...KALAH_GAMES, ...OWARE_GAMES]

/** Kalah under the switches that the packed solver knows. */
export const packedRules: fc.Arbitrary<MancalaOptions> = fc.constantFrom(
  ...combinations(STANDARD).map((rules) => ({ rules })),
)

/** Kalah under any switches. */
export const kalahRules: fc.Arbitrary<MancalaOptions> = fc.oneof(packedRules, fc.constantFrom(...KALAH_GAMES))

/** Oware under any switches. */
export const owareRules: fc.Arbitrary<MancalaOptions> = fc.constantFrom(...OWARE_GAMES)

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

/** The board that events make of `before`, moving one stone at a time where they do. */
export function animate(before: readonly number[], events: readonly MancalaEvent[]): number[] {
  const pits = [...before]
  for (const event of events) {
    if (event.type === 'sow' && event.path.length !== pits[event.pit]) throw new Error('A lap lifts one whole pit.')
    const drops = event.type === 'sow' ? event.path.map((to) => ({ from: event.pit, to, stones: 1 })) : []
    for (const { from, to, stones } of 'transfers' in event ? event.transfers : drops) {
      if (stones < 1 || stones > pits[from]!) throw new Error(`Pit ${from} cannot give ${stones} stones.`)
      pits[from]! -= stones
      pits[to]! += stones
    }
  }
  return pits
}
