import { RuleError } from '@parlor/core'
import { type Fields, readBoolean, readChoice, readFields } from '@parlor/core/kit'
import type { RuleOptions } from '../model/options'
import type { KalahRules, OwareRules } from '../model/state'

const SWITCHES = {
  Kalah: ['emptyCapture', 'end', 'leftovers'],
  Oware: ['grandSlam'],
} as const

function refuseSwitch(name: string, why: string): never {
  throw new RuleError('invalid-options', `The rule "${name}" ${why}.`, `rules.${name}`)
}

function readSwitches(value: unknown, otherGame: keyof typeof SWITCHES): Fields<keyof RuleOptions> {
  const rules = readFields(value, 'rules', [...SWITCHES.Kalah, ...SWITCHES.Oware])
  for (const name of SWITCHES[otherGame]) if (rules[name] !== undefined) refuseSwitch(name, `is only for ${otherGame}`)
  return rules
}

/** Kalah's switches, with the defaults filled in. */
export function readKalahRules(value: unknown): KalahRules {
  const { emptyCapture = false, end = 'either-side', leftovers = 'owner' } = readSwitches(value, 'Oware')
  return {
    emptyCapture: readBoolean(emptyCapture, 'rules.emptyCapture'),
    end: readChoice(end, 'rules.end', ['either-side', 'no-move']),
    leftovers: readChoice(leftovers, 'rules.leftovers', ['owner', 'finisher', 'uncounted']),
  }
}

/** Oware's switches, with the defaults filled in. */
export function readOwareRules(value: unknown): OwareRules {
  const { grandSlam = 'no-capture' } = readSwitches(value, 'Kalah')
  return { grandSlam: readChoice(grandSlam, 'rules.grandSlam', ['no-capture', 'capture', 'illegal']) }
}
