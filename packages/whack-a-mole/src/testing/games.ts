import fc from 'fast-check'
import {
  createGame,
  type Difficulty,
  isOver,
  step,
  tick,
  view,
  type WhackAMoleAction,
  type WhackAMoleEvent,
  type WhackAMoleOptions,
  type WhackAMoleState,
} from '../index'

/** Two rounds of a second each, with one mole in one of four holes. */
export const SMALL: Difficulty = {
  holes: 4,
  rounds: 2,
  molesPerRound: { min: 1, max: 1 },
  roundMs: { start: 1000, end: 1000 },
}

/** A game of {@link SMALL} with some changes, at time 0. */
export function started(changes: Partial<Difficulty> = {}, seed = 1): WhackAMoleState {
  return tick(createGame({ difficulty: { ...SMALL, ...changes }, seed }), 0)
}

/** The holes that have a mole in them. */
export function occupied(state: WhackAMoleState): number[] {
  return view(state).holes.flatMap((mole, hole) => (mole ? [hole] : []))
}

/** Plays actions until they or the game run out. */
export function run(
  start: WhackAMoleState,
  actions: readonly WhackAMoleAction[],
): { state: WhackAMoleState; events: WhackAMoleEvent[] } {
  let state = start
  const events: WhackAMoleEvent[] = []
  for (const action of actions) {
    if (isOver(state)) break
    const result = step(state, action)
    if (!result.ok) throw new Error(result.error.message)
    state = result.state
    events.push(...result.events)
  }
  return { state, events }
}

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max })

const bounds = (min: number, max: number): fc.Arbitrary<{ min: number; max: number }> =>
  fc.tuple(between(min, max), between(min, max)).map(([a, b]) => ({ min: Math.min(a, b), max: Math.max(a, b) }))

const kinds = fc
  .array(
    fc.record({
      weight: between(1, 3),
      points: between(0, 9),
      hits: between(1, 3),
      avoid: fc.boolean(),
      upMs: fc.option(bounds(1, 12), { nil: undefined, freq: 2 }),
    }),
    {
      maxLength: 3,
    },
  )
  .map((list) => list.map((kind, index) => ({ ...kind, name: `kind ${index}`, hits: kind.avoid ? 1 : kind.hits })))

const anySteadyWaves: fc.Arbitrary<Difficulty> = between(1, 6).chain((holes) =>
  fc.record(
    {
      holes: fc.constant(holes),
      rounds: between(1, 4),
      molesPerRound: bounds(0, holes).map(({ min, max }) => ({ min, max: max || 1 })),
      roundMs: fc.record({ start: between(1, 20), end: between(1, 20) }),
      breakMs: between(0, 4),
      staggerMs: between(0, 25),
      upMs: bounds(1, 12),
      hopMs: bounds(1, 8),
      kinds,
      streak: fc.record({ every: between(1, 3), max: between(1, 4) }),
      missPenalty: between(0, 3),
      endWhenCleared: fc.boolean(),
      lives: between(0, 8),
    },
    { requiredKeys: ['holes', 'rounds', 'molesPerRound', 'roundMs'] },
  ),
)

const anyWaves: fc.Arbitrary<Difficulty> = fc
  .tuple(anySteadyWaves, fc.option(bounds(1, 12), { nil: undefined, freq: 2 }))
  .map(([base, upMsEnd]) => (base.upMs && upMsEnd ? { ...base, upMsEnd } : base))

/** Streams with from no room to spare to a little. */
export const anyStream: fc.Arbitrary<Difficulty> = fc
  .tuple(anySteadyWaves, between(1, 7), bounds(0, 9), bounds(1, 6), between(0, 9))
  .map(([base, maxUp, moles, upMs, spare]) => {
    const max = moles.max || 1
    const stay = Math.max(...(base.kinds?.length ? base.kinds : [{ upMs }]).map((kind) => (kind.upMs ?? upMs).max))
    const end = Math.ceil(max / Math.min(maxUp, base.holes)) * stay
    return { ...base, maxUp, upMs, molesPerRound: { min: moles.min, max }, roundMs: { start: end + spare, end } }
  })

/** Any mix of the fields. Times are a few milliseconds, so that many things fall due at the same moment. */
export const anyDifficulty: fc.Arbitrary<Difficulty> = fc.oneof(anyWaves, anyStream)

export const anyOptions: fc.Arbitrary<WhackAMoleOptions> = fc.record({ difficulty: anyDifficulty, seed: fc.nat() })

/** A game that is ready, with whacks in order of time and a last tick past its end. */
export const anyGame: fc.Arbitrary<{ start: WhackAMoleState; actions: WhackAMoleAction[] }> = fc
  .tuple(anyOptions, fc.array(fc.tuple(fc.nat(59), between(0, 3)), { maxLength: 60, size: 'max' }))
  .map(([options, swings]) => {
    const start = createGame(options)
    let at = 0
    const actions = swings.map(([aim, wait]): WhackAMoleAction => {
      at += wait
      return { type: 'whack', hole: aim % start.holes.length, at }
    })
    return { start, actions: [...actions, { type: 'tick', at: 1000 }] }
  })
