import { presets, type RuleOptions } from '@parlor/mancala'
import { type AnyOptions, type AnyView, storeFor, viewOf } from './engines'

export type GameName = 'kalah' | 'oware' | 'avalanche' | 'sungka' | 'mangala' | 'togyzkumalak' | 'bestemshe'

interface Member {
  readonly name: string
  readonly options: AnyOptions
  readonly summary: string
}

const SOW = 'Pick a pit on your side to sow its stones counter-clockwise'
const KEEP_ONE = `${SOW}, beginning in the pit itself unless it holds just one.`
const RELAY = 'End in a pit that has stones, and you lift them all and sow on.'

export const FAMILY: Readonly<Record<GameName, Member>> = {
  kalah: {
    name: 'Kalah',
    options: {},
    summary: `${SOW}. End in your store to move again, or in an empty pit of yours to capture the stones opposite. The fuller store wins.`,
  },
  oware: {
    name: 'Oware',
    options: { variant: 'oware' },
    summary: `${SOW}. End by making two or three on the far side to capture them, and any such pits just before. An empty side must be fed.`,
  },
  avalanche: {
    name: 'Avalanche',
    options: presets.avalanche,
    summary: `${SOW}. ${RELAY} End in your store to move again. Nothing is captured, and the fuller store wins.`,
  },
  sungka: {
    name: 'Sungka',
    options: presets.sungka,
    summary: `${SOW}. ${RELAY} End in your store to move again, or in an empty pit of yours to capture the stones opposite. A player with no stones must pass. This is one round, played in turns.`,
  },
  mangala: {
    name: 'Mangala',
    options: presets.mangala,
    summary: `${KEEP_ONE} End in your store to move again. End by making a far pit even to take it, or in an empty pit of yours to capture the stones opposite. Whoever empties their row takes the other’s.`,
  },
  togyzkumalak: {
    name: 'Togyzkumalak',
    options: { variant: 'togyzkumalak' },
    summary: `${KEEP_ONE} End by making a far pit even to take it. Make it three, and once a game it becomes your tuzdyk (★), whose stones are all yours: but not the last pit, or the twin of your opponent’s. More than 81 wins.`,
  },
  bestemshe: {
    name: 'Bestemshe',
    options: { variant: 'bestemshe' },
    summary: `${KEEP_ONE} End by making a far pit even to take it. More than 25 wins.`,
  },
}

/** Each switch's values in words. */
const RULE_WORDS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  emptyCapture: { true: 'A capture is made even opposite an empty pit.' },
  end: { 'no-move': 'The game ends only when the player to move has no stones.' },
  leftovers: {
    owner: 'Leftover stones go to the owner of their row.',
    finisher: 'Leftover stones go to the owner of the empty row.',
    uncounted: 'Leftover stones go to nobody.',
  },
  relay: { true: RELAY },
  capture: { false: 'An empty pit captures nothing.' },
  pass: { true: 'A player with no stones must pass.' },
  keepOne: { true: 'Sowing begins in the pit itself, unless it holds just one.' },
  evenCapture: { true: 'Making a far pit even takes it.' },
  grandSlam: {
    capture: 'A move may capture a whole row.',
    illegal: 'A move that would capture a whole row is not allowed.',
  },
  majority: {
    keep: 'When a store passes half, the rows stay as they are.',
    'play-on': 'Play goes on when a store passes half.',
  },
  repetition: { 'both-sides': 'A repeated position ends the game only if both rows have stones.' },
}

/** The switches in force. */
export const rulesOf = (view: AnyView): RuleOptions => ('rules' in view ? view.rules : {})

/** A game's first position, with no house rules. */
export const usualView = (game: GameName): AnyView => viewOf(storeFor(FAMILY[game].options))

/** The member of the family that a game is, or is nearest to. */
export function gameOf(view: AnyView): GameName {
  if (view.variant !== 'kalah') return view.variant
  const { relay, capture, pass, keepOne, evenCapture } = rulesOf(view)
  if (relay && capture === false) return 'avalanche'
  if (relay && pass) return 'sungka'
  return keepOne && evenCapture ? 'mangala' : 'kalah'
}

/** A sentence for each way in which a game's rules differ from those of its member of the family. */
export function houseRulesOf(view: AnyView): string[] {
  const usual: Readonly<Record<string, unknown>> = { ...rulesOf(usualView(gameOf(view))) }
  return Object.entries(rulesOf(view)).flatMap(([key, value]) =>
    value === usual[key] ? [] : (RULE_WORDS[key]?.[String(value)] ?? []),
  )
}
