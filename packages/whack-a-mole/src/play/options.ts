import { RuleError } from '@parlor/core'
import { figure, plural } from '@parlor/core/internal'
import {
  checkLimit,
  readBoolean,
  readChoice,
  readFields,
  readInteger,
  readList,
  readName,
  readSeed,
  reject,
} from '@parlor/core/kit'
import { type Bounds, type Difficulty, type FullKind, longestStay, roundDuration } from '../model/difficulty'
import {
  DAY_MS,
  MAX_APPEARANCES,
  MAX_HITS,
  MAX_HOLES,
  MAX_KINDS,
  MAX_MULTIPLIER,
  MAX_POINTS,
  MAX_ROUNDS,
  MAX_STREAM,
} from '../model/limits'
import { type DifficultyName, presets } from '../model/presets'

/** A whole number of at least `min`, which is `too-large` past `limit`. */
function readAmount(value: unknown, path: string, min: number, limit: number, unit: string): number {
  const amount = readInteger(value, path, min)
  checkLimit(amount, limit, path, unit)
  return amount
}

function readDuration(value: unknown, path: string, min = 1): number {
  return readAmount(value, path, min, DAY_MS, 'milliseconds')
}

function readPoints(value: unknown, path: string): number {
  return readAmount(value, path, 0, MAX_POINTS, 'points')
}

/** Blames the pair, rather than the number, for a range that is upside down. */
function inOrder(bounds: Bounds, path: string): Bounds {
  if (bounds.max < bounds.min)
    reject(bounds.max, `${path}.max`, `no less than its min, ${bounds.min}`, {
      reason: 'max-below-min',
      params: { min: bounds.min },
    })
  return bounds
}

function readSpan(value: unknown, path: string): Bounds {
  const { min, max } = readFields(value, path, ['min', 'max'])
  return inOrder({ min: readDuration(min, `${path}.min`), max: readDuration(max, `${path}.max`) }, path)
}

function readMoleCount(value: unknown, path: string, holes: number, isStream: boolean): Bounds {
  const fields = readFields(value, path, ['min', 'max'])
  const read = (key: keyof Bounds, least: number): number => {
    const count = readInteger(fields[key], `${path}.${key}`, least)
    if (isStream) checkLimit(count, MAX_STREAM, `${path}.${key}`, 'moles in a round')
    if (isStream || count <= holes) return count
    const message = `A round cannot raise ${plural(count, 'mole')} from ${plural(holes, 'hole')}: each needs its own, unless maxUp makes it a stream.`
    throw new RuleError('invalid-options', message, `${path}.${key}`, {
      reason: 'more-moles-than-holes',
      params: { moles: count, holes },
    })
  }
  return inOrder({ min: read('min', 0), max: read('max', 1) }, path)
}

function readKind(value: unknown, path: string, names: Set<unknown>): FullKind {
  const fields = readFields(value, path, ['name', 'weight', 'points', 'hits', 'avoid', 'upMs'])
  const { weight = 1, points = 1, hits = 1, avoid = false } = fields
  if (names.has(fields.name))
    reject(fields.name, `${path}.name`, 'a name that no other kind has', { reason: 'repeated-name' })
  names.add(fields.name)
  const kind = {
    name: readName(fields.name, `${path}.name`),
    weight: readAmount(weight, `${path}.weight`, 1, MAX_POINTS, 'units of weight'),
    points: readPoints(points, `${path}.points`),
    hits: readAmount(hits, `${path}.hits`, 1, MAX_HITS, 'whacks for one mole'),
    avoid: readBoolean(avoid, `${path}.avoid`),
    ...(fields.upMs !== undefined && { upMs: readSpan(fields.upMs, `${path}.upMs`) }),
  }
  return kind.avoid && kind.hits > 1
    ? reject(hits, `${path}.hits`, '1 for a mole to be avoided', { reason: 'avoided-mole-takes-one-hit' })
    : kind
}

function readKinds(value: unknown, path: string): FullKind[] | undefined {
  const names = new Set<unknown>()
  const kinds = readList(value, path, 0, MAX_KINDS, (item, at) => readKind(item, at, names))
  return kinds.length > 0 ? kinds : undefined
}

function readStreak(value: unknown, path: string): Difficulty['streak'] {
  const { every, max } = readFields(value, path, ['every', 'max'])
  return {
    every: readAmount(every, `${path}.every`, 1, MAX_APPEARANCES, 'moles in a row'),
    max: readAmount(max, `${path}.max`, 1, MAX_MULTIPLIER, 'times the points'),
  }
}

/** How each optional field is read. One that reads as 0, `false` or `undefined` is off. */
const SWITCHES = {
  breakMs: (value: unknown, path: string): number => readDuration(value, path, 0),
  staggerMs: (value: unknown, path: string): number => readDuration(value, path, 0),
  upMs: readSpan,
  upMsEnd: readSpan,
  hopMs: readSpan,
  kinds: readKinds,
  streak: readStreak,
  missPenalty: readPoints,
  endWhenCleared: readBoolean,
  maxUp: (value: unknown, path: string): number => readAmount(value, path, 0, MAX_HOLES, 'moles up at once'),
  lives: (value: unknown, path: string): number => readAmount(value, path, 0, MAX_APPEARANCES, 'lives'),
} satisfies { [Key in keyof Difficulty]?: (value: unknown, path: string) => Difficulty[Key] }

/** The most appearances and hops that any seed could give. */
function mostAppearances(difficulty: Difficulty): number {
  const { rounds, molesPerRound, hopMs } = difficulty
  // Without hops the rounds need no visit, so a record that claims a thousand of them is cheap to check.
  if (!hopMs) return rounds * molesPerRound.max
  let total = 0
  for (let round = 0; round < rounds; round++) {
    const life = Math.min(roundDuration(difficulty, round), longestStay(difficulty, round))
    total += molesPerRound.max * Math.ceil(life / hopMs.min)
  }
  return total
}

/** Refuses a stream that some seed could not fit into some round. */
function checkStream(difficulty: Difficulty, maxUp: number): void {
  const { upMs, holes, rounds, molesPerRound } = difficulty
  if (!upMs)
    reject(upMs, 'difficulty.upMs', 'given with maxUp, since the moles of a stream come and go', {
      reason: 'required-with',
      params: { option: 'maxUp' },
    })
  const atOnce = Math.min(maxUp, holes)
  const turns = Math.ceil(molesPerRound.max / atOnce)
  const spare = (round: number): number => roundDuration(difficulty, round) - turns * longestStay(difficulty, round)
  // Where stays change too, rounding can make any round the tightest. Otherwise it is the first or the last.
  const candidates = difficulty.upMsEnd ? Array.from({ length: rounds }, (_, round) => round) : [0, rounds - 1]
  const tightest = candidates.reduce((worst, round) => (spare(round) < spare(worst) ? round : worst))
  if (spare(tightest) >= 0) return
  const [stay, duration] = [longestStay(difficulty, tightest), roundDuration(difficulty, tightest)]
  const moles = `${plural(molesPerRound.max, 'mole')}, ${figure(atOnce)} at a time for up to ${figure(stay)} ms,`
  const message = `Raising ${moles} can take ${figure(turns * stay)} ms, but round ${figure(tightest + 1)} has ${figure(duration)}.`
  throw new RuleError('invalid-options', message, 'difficulty.molesPerRound.max', {
    reason: 'stream-outlasts-round',
    params: {
      moles: molesPerRound.max,
      atOnce,
      stayMs: stay,
      neededMs: turns * stay,
      roundNumber: tightest + 1,
      roundMs: duration,
    },
  })
}

/** A difficulty in full, without the fields that are off, so that equal games have equal states. */
export function readDifficulty(value: unknown = 'easy'): Difficulty {
  if (typeof value !== 'object') {
    const named = presets()
    return named[readChoice(value, 'difficulty', Object.keys(named) as DifficultyName[])]
  }
  const switches = Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]
  const fields = readFields(value, 'difficulty', ['holes', 'rounds', 'molesPerRound', 'roundMs', ...switches])
  const holes = readAmount(fields.holes, 'difficulty.holes', 1, MAX_HOLES, 'holes')
  const rounds = readAmount(fields.rounds, 'difficulty.rounds', 1, MAX_ROUNDS, 'rounds')
  const molesPerRound = readMoleCount(fields.molesPerRound, 'difficulty.molesPerRound', holes, Boolean(fields.maxUp))
  const { start, end } = readFields(fields.roundMs, 'difficulty.roundMs', ['start', 'end'])
  const difficulty: Difficulty = {
    holes,
    rounds,
    molesPerRound,
    roundMs: {
      start: readDuration(start, 'difficulty.roundMs.start'),
      end: readDuration(end, 'difficulty.roundMs.end'),
    },
  }
  for (const key of switches) {
    const setting = fields[key] !== undefined && SWITCHES[key](fields[key], `difficulty.${key}`)
    if (setting) Object.assign(difficulty, { [key]: setting })
  }
  if (difficulty.upMsEnd && !difficulty.upMs)
    reject(undefined, 'difficulty.upMs', 'given with upMsEnd', {
      reason: 'required-with',
      params: { option: 'upMsEnd' },
    })
  checkLimit(mostAppearances(difficulty), MAX_APPEARANCES, 'difficulty', 'appearances and hops of moles in a game')
  if (difficulty.maxUp) checkStream(difficulty, difficulty.maxUp)
  return difficulty
}

/** Options that begin the same game read as the same JSON. */
export function readOptions(options: unknown): { readonly difficulty: Difficulty; readonly seed: string } {
  const { difficulty, seed } = readFields(options, '', ['difficulty', 'seed'])
  return { difficulty: readDifficulty(difficulty), seed: readSeed(seed, 'seed') }
}

/**
 * How long each round lasts in milliseconds, unless it is cleared early.
 *
 * @throws `invalid-options` or `too-large`, as {@link createGame} would.
 * @example
 * ```ts
 * import { difficulties, roundDurations } from '@parlor/whack-a-mole'
 *
 * const difficulty = { ...difficulties.easy, rounds: 5, roundMs: { start: 10_000, end: 5000 } }
 * roundDurations(difficulty) // => [10_000, 9000, 8000, 7000, 6000]
 * ```
 */
export function roundDurations(difficulty: DifficultyName | Difficulty): number[] {
  const checked = readDifficulty(difficulty)
  return Array.from({ length: checked.rounds }, (_, round) => roundDuration(checked, round))
}
