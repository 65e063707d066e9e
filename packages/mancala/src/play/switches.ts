import { RuleError } from '@parlor/core'
import { type Fields, optional, readBoolean, readChoice, readFields } from '@parlor/core/kit'
import type { RuleOptions } from '../model/options'
import type { KalahRules, OwareRules } from '../model/state'

const SWITCHES = {
  Kalah: ['emptyCapture', 'end', 'leftovers', 'relay', 'capture', 'pass', 'keepOne', 'evenCapture'],
  Oware: ['grandSlam', 'majority', 'repetition'],
} as const

/** Each pair that cannot go together, and why. */
const CONFLICTS = {
  end: ['pass', 'under which the game ends when both rows are empty'],
  leftovers: ['pass', 'under which no stones are left'],
  keepOne: ['relay', 'which lifts whole pits'],
  evenCapture: ['relay', 'which ends only in an empty pit or the store'],
} as const

function readSwitches(value: unknown, otherGame: keyof typeof SWITCHES): Fields<keyof RuleOptions> {
  const rules = readFields(value, 'rules', [...SWITCHES.Kalah, ...SWITCHES.Oware])
  const rule = SWITCHES[otherGame].find((name) => rules[name] !== undefined)
  if (rule === undefined) return rules
  const cause = { reason: 'rule-of-another-game', params: { rule, game: otherGame } }
  throw new RuleError('invalid-options', `The rule "${rule}" is only for ${otherGame}.`, `rules.${rule}`, cause)
}

function refuseConflict(rule: keyof typeof CONFLICTS): never {
  const [other, why] = CONFLICTS[rule]
  const cause = { reason: 'conflicting-rules', params: { rule, other } }
  throw new RuleError(
    'invalid-options',
    `The rule "${rule}" cannot go with "${other}", ${why}.`,
    `rules.${rule}`,
    cause,
  )
}

function checkConflicts({ pass, end, leftovers, relay, keepOne, evenCapture }: KalahRules): void {
  if (pass && end !== 'either-side') refuseConflict('end')
  if (pass && leftovers !== 'owner') refuseConflict('leftovers')
  if (relay && keepOne) refuseConflict('keepOne')
  if (relay && evenCapture) refuseConflict('evenCapture')
}

/** Kalah's switches as a state holds them: the first three always, and the others only if they change the game. */
export function readKalahRules(value: unknown): KalahRules {
  const switches = readSwitches(value, 'Oware')
  const { emptyCapture = false, end = 'either-side', leftovers = 'owner' } = switches
  const flag = (name: keyof RuleOptions): boolean | undefined => optional(switches[name], `rules.${name}`, readBoolean)
  const rules: KalahRules = {
    emptyCapture: readBoolean(emptyCapture, 'rules.emptyCapture'),
    end: readChoice(end, 'rules.end', ['either-side', 'no-move']),
    leftovers: readChoice(leftovers, 'rules.leftovers', ['owner', 'finisher', 'uncounted']),
    ...(flag('relay') && { relay: true }),
    ...(flag('capture') === false && { capture: false }),
    ...(flag('pass') && { pass: true }),
    ...(flag('keepOne') && { keepOne: true }),
    ...(flag('evenCapture') && { evenCapture: true }),
  }
  checkConflicts(rules)
  return rules
}

/** Oware's switches as a state holds them: `grandSlam` always, and the others only if they change the game. */
export function readOwareRules(value: unknown): OwareRules {
  const {
    grandSlam = 'no-capture',
    majority: atMajority = 'sweep',
    repetition: atRepetition = 'any',
  } = readSwitches(value, 'Kalah')
  const majority = readChoice(atMajority, 'rules.majority', ['sweep', 'keep', 'play-on'])
  const repetition = readChoice(atRepetition, 'rules.repetition', ['any', 'both-sides'])
  return {
    grandSlam: readChoice(grandSlam, 'rules.grandSlam', ['no-capture', 'capture', 'illegal']),
    ...(majority !== 'sweep' && { majority }),
    ...(repetition !== 'any' && { repetition }),
  }
}
