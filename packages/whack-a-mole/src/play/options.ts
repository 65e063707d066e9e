import {
  checkBoolean,
  checkChoice,
  checkFields,
  checkInteger,
  checkItems,
  checkLimit,
  checkList,
  checkName,
  reject,
} from '@parlor/core/internal'
import { type Bounds, type Difficulty, type FullKind, roundDuration } from '../model/difficulty'
import { DAY_MS, MAX_APPEARANCES, MAX_POINTS } from '../model/limits'
import { type DifficultyName, presets } from '../model/presets'

const CODE = 'invalid-options'

/** A whole number of at least `min`, which is `too-large` past `limit`. */
function checkAmount(value: unknown, path: string, min: number, limit: number): number {
  const amount = checkInteger(CODE, value, path, min)
  checkLimit(amount, limit, path, `for ${path}`)
  return amount
}

function checkSpan(value: unknown, path: string): Bounds {
  const fields = checkFields(CODE, value, path, ['min', 'max'])
  const min = checkAmount(fields.min, `${path}.min`, 1, DAY_MS)
  return { min, max: checkAmount(fields.max, `${path}.max`, min, DAY_MS) }
}

function checkKind(value: unknown, path: string, names: Set<unknown>): FullKind {
  const fields = checkFields(CODE, value, path, ['name', 'weight', 'points', 'hits', 'avoid'])
  const { weight = 1, points = 1, hits = 1, avoid = false } = fields
  if (names.has(fields.name)) reject(CODE, fields.name, `${path}.name`, 'unique')
  names.add(fields.name)
  const kind = {
    name: checkName(CODE, fields.name, `${path}.name`),
    weight: checkAmount(weight, `${path}.weight`, 1, MAX_POINTS),
    points: checkAmount(points, `${path}.points`, 0, MAX_POINTS),
    hits: checkAmount(hits, `${path}.hits`, 1, 100),
    avoid: checkBoolean(CODE, avoid, `${path}.avoid`),
  }
  return kind.avoid && kind.hits > 1 ? reject(CODE, hits, `${path}.hits`, '1 with avoid') : kind
}

function checkKinds(value: unknown, path: string): FullKind[] | undefined {
  const items = checkList(CODE, value, path)
  checkLimit(items.length, 64, path, 'kinds')
  const names = new Set<unknown>()
  return items.length > 0 ? checkItems(items, path, (item, at) => checkKind(item, at, names)) : undefined
}

function checkStreak(value: unknown, path: string): Difficulty['streak'] {
  const { every, max } = checkFields(CODE, value, path, ['every', 'max'])
  return {
    every: checkAmount(every, `${path}.every`, 1, MAX_APPEARANCES),
    max: checkAmount(max, `${path}.max`, 1, 1000),
  }
}

/** How each optional field is read. One that reads as 0, `false` or `undefined` is off. */
const SWITCHES = {
  breakMs: (value: unknown, path: string): number => checkAmount(value, path, 0, DAY_MS),
  staggerMs: (value: unknown, path: string): number => checkAmount(value, path, 0, DAY_MS),
  upMs: checkSpan,
  hopMs: checkSpan,
  kinds: checkKinds,
  streak: checkStreak,
  missPenalty: (value: unknown, path: string): number => checkAmount(value, path, 0, MAX_POINTS),
  endWhenCleared: (value: unknown, path: string): boolean => checkBoolean(CODE, value, path),
} satisfies { [Key in keyof Difficulty]?: (value: unknown, path: string) => Difficulty[Key] }

/** The most appearances and hops that any seed could give. */
function mostAppearances(difficulty: Difficulty): number {
  const { rounds, molesPerRound, upMs, hopMs } = difficulty
  let total = 0
  for (let round = 0; round < rounds; round++) {
    const life = Math.min(roundDuration(difficulty, round), upMs?.max ?? DAY_MS)
    total += molesPerRound.max * (hopMs ? Math.ceil(life / hopMs.min) : 1)
  }
  return total
}

/** A difficulty in full, without the fields that are off, so that equal games have equal states. */
export function checkDifficulty(value: unknown = 'easy'): Difficulty {
  if (typeof value !== 'object') {
    const named = presets()
    return named[checkChoice(CODE, value, 'difficulty', Object.keys(named) as DifficultyName[])]
  }
  const switches = Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]
  const fields = checkFields(CODE, value, 'difficulty', ['holes', 'rounds', 'molesPerRound', 'roundMs', ...switches])
  const holes = checkAmount(fields.holes, 'difficulty.holes', 1, 1024)
  const rounds = checkAmount(fields.rounds, 'difficulty.rounds', 1, 1000)
  const moles = checkFields(CODE, fields.molesPerRound, 'difficulty.molesPerRound', ['min', 'max'])
  const min = checkInteger(CODE, moles.min, 'difficulty.molesPerRound.min', 0, holes)
  const max = checkInteger(CODE, moles.max, 'difficulty.molesPerRound.max', min || 1, holes)
  const { start, end } = checkFields(CODE, fields.roundMs, 'difficulty.roundMs', ['start', 'end'])
  const difficulty: Difficulty = {
    holes,
    rounds,
    molesPerRound: { min, max },
    roundMs: {
      start: checkAmount(start, 'difficulty.roundMs.start', 1, DAY_MS),
      end: checkAmount(end, 'difficulty.roundMs.end', 1, DAY_MS),
    },
  }
  for (const key of switches) {
    const setting = fields[key] !== undefined && SWITCHES[key](fields[key], `difficulty.${key}`)
    if (setting) Object.assign(difficulty, { [key]: setting })
  }
  checkLimit(mostAppearances(difficulty), MAX_APPEARANCES, 'difficulty', 'appearances and hops')
  return difficulty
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
  const checked = checkDifficulty(difficulty)
  return Array.from({ length: checked.rounds }, (_, round) => roundDuration(checked, round))
}
