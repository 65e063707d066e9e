import { type Fields, readChoice, readFields, readInteger, readList, reject } from '@parlor/core/kit'
import { readPlayers } from '../../play/options'
import { readPosition } from '../../play/position'
import { openingOf, type Pits, widthOf } from '../../rules/board'
import { SIZES, type TogyzkumalakPosition } from '../model/options'
import type { TogyzkumalakState, TogyzkumalakVariant, Tuzdyks } from '../model/state'
import { mayClaim } from '../rules/togyzkumalak'

/** What stays the same through a game. */
export type Table = Pick<TogyzkumalakState, 'variant' | 'players'>

/** A position with its tuzdyks filled in. */
export type Board = Pick<TogyzkumalakState, 'pits' | 'tuzdyks' | 'turn'>

function readTuzdyks(value: unknown, path: string, pits: Pits, variant: TogyzkumalakVariant): Tuzdyks {
  const [white, black] = readList(value, path, 2, 2, (pit, at) => (pit === null ? pit : readInteger(pit, at)))
  const tuzdyks: [number | null, number | null] = [null, null]
  for (const [player, pit] of [
    [0, white],
    [1, black],
  ] as const) {
    if (typeof pit !== 'number') continue
    if (pits[pit] !== 0 || !mayClaim(pits, tuzdyks, player, pit, variant)) {
      const wanted = "null, or an empty pit of the opponent's that is neither their ninth nor the twin of their tuzdyk"
      if (variant === 'togyzkumalak') reject(pit, `${path}[${player}]`, wanted, { reason: 'impossible-tuzdyk' })
      reject(pit, `${path}[${player}]`, 'null, since Bestemshe has no tuzdyks', { reason: 'no-tuzdyks-in-bestemshe' })
    }
    tuzdyks[player] = pit
  }
  return tuzdyks
}

/** A fresh position from untrusted fields, whose paths begin with `prefix`. */
export function readBoard(
  fields: Fields<keyof TogyzkumalakPosition>,
  prefix: string,
  variant: TogyzkumalakVariant,
): Board {
  const { pits, turn } = readPosition(fields, prefix)
  const { tuzdyks = [null, null] } = fields
  if (widthOf(pits) !== SIZES[variant])
    reject(pits, `${prefix}pits`, `two rows of ${SIZES[variant]} pits, each with its kazan`, {
      reason: 'wrong-board-size',
      params: { pitsPerSide: SIZES[variant] },
    })
  return { pits, tuzdyks: readTuzdyks(tuzdyks, `${prefix}tuzdyks`, pits, variant), turn }
}

/** The game and its players, from options or a saved state. */
export function readTable({ variant = 'togyzkumalak', players = ['White', 'Black'] }: Fields<keyof Table>): Table {
  return { variant: readChoice(variant, 'variant', ['togyzkumalak', 'bestemshe']), players: readPlayers(players) }
}

/** Untrusted options, checked and with the defaults filled in. */
export function readOptions(options: unknown = {}): Table & { readonly position: Board } {
  const fields = readFields(options, '', ['variant', 'players', 'position'])
  const { variant, players } = readTable(fields)
  const { position = openingOf(SIZES[variant], SIZES[variant]) } = fields
  return {
    variant,
    players,
    position: readBoard(readFields(position, 'position', ['pits', 'tuzdyks', 'turn']), 'position.', variant),
  }
}
