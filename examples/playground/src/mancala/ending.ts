/** How a game ended, on the board or off it, and how its text says so. */
import type { EndReason, ParsedGame, Player, Tags } from '@parlor/mancala'
import type { Notes } from '../shared/shelf'
import { type AnyRecord, type AnyStore, isTimed, recordOf, stateOf } from './engines'

export interface Ending {
  readonly winner: Player | null
  readonly reason: EndReason | 'time' | 'agreement'
  /** Only if the stores decided it. */
  readonly scores?: readonly [number, number]
}

/** Tags that say how a game ended, and so hold only until its moves are changed. */
const ENDING_TAG = /^(result|termination)$/i
const DRAW = /^\s*(1\/2|½|\d+)\s*\D\s*\1\s*$/

/** The notes for a game that is opened from text: its tags, and the moves that they came with. */
export function notesFor({ tags, record }: ParsedGame<AnyRecord>): Notes {
  return { tags, taggedMoves: JSON.stringify(record.actions), named: true }
}

function tagsIn(notes: Notes, store: AnyStore): Tags {
  const isUnchanged = notes.tags !== undefined && notes.taggedMoves === JSON.stringify(recordOf(store).actions)
  const entries = Object.entries<unknown>(Object(notes.tags))
  return Object.fromEntries(
    entries.flatMap(([name, value]) =>
      typeof value === 'string' && (isUnchanged || !ENDING_TAG.test(name)) ? [[name, value]] : [],
    ),
  )
}

const tagOf = (tags: Tags, name: string): string =>
  Object.entries(tags).find(([key]) => key.toLowerCase() === name)?.[1] ?? ''

/** `null` while the game goes on. */
export function endingOf(store: AnyStore, notes: Notes): Ending | null {
  const timed = isTimed(store) ? store.getView().outcome : null
  if (timed?.reason === 'agreement') return { winner: null, reason: 'agreement' }
  if (timed?.reason === 'time') return { winner: timed.rewards.indexOf(1) as Player, reason: 'time' }
  const { outcome } = stateOf(store)
  const tags = tagsIn(notes, store)
  if (!outcome) return DRAW.test(tagOf(tags, 'result')) ? { winner: null, reason: 'agreement' } : null
  if (outcome.reason !== 'resignation') return outcome
  return { winner: outcome.winner, reason: /time/i.test(tagOf(tags, 'termination')) ? 'time' : 'resignation' }
}

/** The game as its text holds it. There a loss on time is a resignation, with the tag by which chess files tell them apart. */
export function writtenGame(store: AnyStore, notes: Notes): ParsedGame<AnyRecord> {
  const record = recordOf(store)
  if (!isTimed(store)) return { record, tags: tagsIn(notes, store) }
  const { outcome } = store.getView()
  if (outcome?.reason !== 'time') return { record, tags: outcome?.reason === 'agreement' ? { Result: '1/2-1/2' } : {} }
  const actions = [...record.actions, { type: 'resign', player: outcome.rewards.indexOf(0) as Player } as const]
  return { record: { ...record, actions }, tags: { Termination: 'time forfeit' } }
}
