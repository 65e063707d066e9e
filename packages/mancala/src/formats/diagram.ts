/** The two ways in which a position is written on one line. Either may show a tuzdyk in place of a count. */
import { RuleError } from '@parlor/core'
import { describe } from '@parlor/core/internal'
import type { Player, Position } from '../model/state'
import { checkStones, checkWidth } from '../play/position'
import { countStones } from '../rules/board'

/** A position as it is written. */
export interface Diagram extends Position {
  /** The pits that are shown as tuzdyks, ascending. They hold no stones. */
  readonly marked: readonly number[]
}

/** Stands for a tuzdyk among the counts. */
const MARK = -1
const DASH = /[\p{Pd}\u2212]/u
const DASHED = 'A position looks like 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S.'
const PLAY_STRATEGY = "PlayStrategy's positions look like 4S,4S,4S,4S,4S,4S/2,4S,4S,4S,4S 8 0 S 1."

/** The stones in each of PlayStrategy's games, by the pits in a row: Bestemshe, Oware and Togyzkumalak. */
const PLAY_STRATEGY_STONES: Readonly<Record<number, number>> = { 5: 50, 6: 48, 9: 162 }

function refuse(message: string, example: string): never {
  throw new RuleError('invalid-notation', `${message} ${example}`)
}

function diagramOf(places: readonly number[], side: string): Diagram {
  const pits = places.map((stones) => Math.max(stones, 0))
  checkStones(countStones(pits), '')
  const turn: Player = side.toUpperCase() === 'S' ? 0 : 1
  return { pits, turn, marked: [...places.keys()].filter((pit) => places[pit] === MARK) }
}

/** Player 0's pits, player 1's pits, both stores and the player to move, with dashes between. */
function readDashed(text: string): Diagram {
  if (!DASH.test(text) && /\S[\s,;]+\S/.test(text)) {
    // Such a list may well be `state.pits`, which has a store in the middle, so it is not guessed at.
    refuse('The fields must be separated by dashes, not spaces or commas, with both stores after both rows.', DASHED)
  }
  const fields = text.split(DASH).map((field) => field.trim())
  const side = fields.pop()!
  const counts = fields.map((field, index) => {
    if (/^x$/i.test(field) && index < fields.length - 2) return MARK
    return /^\d+$/.test(field)
      ? Number(field)
      : refuse(`Field ${index + 1} must be a count of stones; got ${describe(field)}.`, DASHED)
  })
  if (/^\d+[\s,;]+[sn]$/i.test(side))
    refuse(`There must be a dash before the last letter; got ${describe(side)}.`, DASHED)
  if (!/^[sn]$/i.test(side))
    refuse(`Field ${counts.length + 1}, the last, must be S or N; got ${describe(side)}.`, DASHED)
  if (counts.length < 4 || counts.length % 2 !== 0) {
    refuse(`Two equal rows and two stores make an even number of counts, 4 or more; got ${counts.length}.`, DASHED)
  }
  const width = counts.length / 2 - 1
  checkWidth(width, '')
  const [southStore] = counts.splice(-2, 1)
  counts.splice(width, 0, southStore!)
  return diagramOf(counts, side)
}

/** `4S` is a pit of four stones, a bare number is a run of that many empty pits, and `t` is a tuzdyk. */
function readRow(text: string): number[] {
  const row: number[] = []
  for (const field of text.split(',').map((field) => field.trim())) {
    if (!/^(\d+s|[1-9]\d*|t)$/i.test(field)) refuse(`A row cannot hold ${describe(field)}.`, PLAY_STRATEGY)
    const run = /\d$/.test(field) ? Number(field) : 0
    checkWidth(row.length + Math.max(run, 1), '')
    if (run > 0) row.push(...Array.from({ length: run }, () => 0))
    else row.push(/t/i.test(field) ? MARK : Number.parseInt(field, 10))
  }
  return row
}

/** Both rows as player 0 sees them, the far one first; both stores; the player to move; and perhaps a move number. */
function readPlayStrategy(text: string): Diagram {
  const fields = text.trim().split(/\s+/)
  const end = fields.length - (/^\d+$/.test(fields.at(-1)!) ? 1 : 0)
  const [southStore = '', northStore = '', side = ''] = fields.slice(Math.max(end - 3, 1), end)
  if (!/^\d+ \d+ [sn]$/i.test(`${southStore} ${northStore} ${side}`)) {
    refuse('The rows must be followed by both stores, and then by S or N.', PLAY_STRATEGY)
  }
  const rows = fields
    .slice(0, end - 3)
    .join(' ')
    .split('/')
  if (rows.length !== 2) refuse(`There must be two rows; got ${rows.length}.`, PLAY_STRATEGY)
  const [north, south] = rows.map(readRow) as [number[], number[]]
  if (north.length !== south.length)
    refuse(`The rows must be equal; got ${north.length} and ${south.length} pits.`, PLAY_STRATEGY)
  const stores = [Number(southStore), Number(northStore)] as const
  // The scores of a finished game include the stones left over, which the rows still show.
  const isFinished = stores[0] + stores[1] === PLAY_STRATEGY_STONES[south.length]
  const left = (row: number[]): number[] => (isFinished ? row.map((stones) => Math.min(stones, 0)) : row)
  return diagramOf([...left(south), stores[0], ...left(north.reverse()), stores[1]], side)
}

/** Reads a position from clean text, in either format. */
export function readDiagram(text: string): Diagram {
  if (text.trim() === '') refuse('The text is empty.', DASHED)
  return text.includes('/') ? readPlayStrategy(text) : readDashed(text)
}
