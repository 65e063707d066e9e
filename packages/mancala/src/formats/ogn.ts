/** How OGN, the format of Aualé's files, writes Oware's moves and tags. Kalah and the switches are this package's additions. */
import { RuleError } from '@parlor/core'
import { describe, sameJson } from '@parlor/core/internal'
import type { MancalaOptions, RuleOptions } from '../model/options'
import type { MancalaState, Variant } from '../model/state'
import { createGame } from '../play/create'
import { storeOf } from '../rules/board'
import { positionText } from '../rules/history'
import { letterOf } from '../rules/labels'
import type { Played } from './game/dialect'
import { type Tags, tagOf } from './game/tags'
import { parsePosition } from './position'

function refuse(message: string): never {
  throw new RuleError('invalid-notation', message)
}

function variantOf(name = 'Oware'): Variant {
  if (/^\s*(oware(\s+abapa)?|abapa)\s*$/i.test(name)) return 'oware'
  if (/^\s*kalah\s*$/i.test(name)) return 'kalah'
  return refuse(
    `The Variant must be "Oware Abapa" or "Kalah"; got ${describe(name)}. Togyzkumalak has a parseGame of its own.`,
  )
}

/** Switches such as `relay=true end=no-move`, for `createGame` to check. */
function switchesOf(text = ''): RuleOptions {
  const entries = (text.match(/[^\s,]+/g) ?? []).map((word) => {
    const [, name, value] =
      /^(\w+)=(.+)$/.exec(word) ?? refuse(`A rule must look like relay=true; got ${describe(word)}.`)
    return [name, value === 'true' || value === 'false' ? value === 'true' : value]
  })
  return Object.fromEntries(entries)
}

/** The options that a game's tags give. */
export function optionsOf(tags: Tags): MancalaOptions {
  const [rules, position] = [tagOf(tags, 'Rules'), tagOf(tags, 'FEN')]
  return {
    variant: variantOf(tagOf(tags, 'Variant')),
    ...(rules && { rules: switchesOf(rules) }),
    ...(position && { position: parsePosition(position) }),
  }
}

/** The tags for a game that begins here. Only what departs from the variant's usual game is written. */
export function tagsOf({ variant, rules, pits, turn }: MancalaState): Tags {
  const usual = createGame({ variant })
  const switches = Object.entries(rules).filter(
    ([name, value]) => value !== (usual.rules as RuleOptions)[name as keyof RuleOptions],
  )
  return {
    Variant: variant === 'oware' ? 'Oware Abapa' : 'Kalah',
    ...(switches.length > 0 && { Rules: switches.map((entry) => entry.join('=')).join(' ') }),
    ...(!sameJson([pits, turn], [usual.pits, usual.turn]) && { FEN: positionText(pits, turn) }),
  }
}

/** Aualé can play on past a majority, and its files do not say so. */
export function playOn({ outcome }: MancalaState, tags: Tags): MancalaOptions | undefined {
  if (outcome?.reason !== 'majority') return undefined
  const { rules = {}, ...options } = optionsOf(tags)
  return rules.majority === undefined ? { ...options, rules: { ...rules, majority: 'play-on' } } : undefined
}

/** A pit's letter, with or without the stones that it captures. Aualé adds the mover's swept row to the last of these. */
export function spellingsOf({ before: { pits, turn }, pit, events }: Played<MancalaState>): string[] {
  let [taken, swept] = [0, 0]
  for (const event of events) {
    if (event.type === 'capture') taken += event.stones
    if (event.type === 'sweep')
      for (const { to, stones } of event.transfers) swept += to === storeOf(pits, turn) ? stones : 0
  }
  const letter = letterOf(pits, turn, pit)
  return [taken > 0 ? `${letter}+${taken}` : letter, letter, `${letter}+${taken}`, `${letter}+${taken + swept}`]
}
