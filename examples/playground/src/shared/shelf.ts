import type { GameRecord, Tagged } from '@parlor/core'
import { readJson, write } from './storage'

export type AnyRecord = GameRecord<unknown, Tagged, unknown>

/** What a screen knows of a game beyond its record, such as the opponent. It comes from storage, so check each value. */
export type Notes = Readonly<Record<string, unknown>>

/** A game that another has replaced. */
export interface Shelved {
  readonly record: AnyRecord
  readonly notes: Notes
  /** When it was replaced, from `Date.now()`. */
  readonly at: number
  readonly over: boolean
  /** What tells it from the others, such as its players and score. */
  readonly title?: string
}

const SHELF_LENGTH = 10

export const shelfKey = (name: string): string => `${name}.replaced`

/** Whether anything has happened in a game. */
export const hasPlay = ({ actions, start }: AnyRecord): boolean => actions.length > 0 || start !== undefined

const isShelved = (entry: Partial<Shelved> | null): entry is Shelved =>
  Array.isArray(entry?.record?.actions) && Number.isFinite(entry.at)

/** The replaced games of one kind, latest first. */
export function readShelf(name: string): readonly Shelved[] {
  const shelf = readJson(shelfKey(name))
  return Array.isArray(shelf) ? shelf.filter(isShelved) : []
}

/** The higher, the sooner a game makes way. One whose notes have `keepUntil`, as a daily one's do, stays until then. */
const dispensability = ({ over, notes }: Shelved): number => (Number(notes?.keepUntil) > Date.now() ? 0 : over ? 2 : 1)

/** Keeps the latest games. A finished one makes way before one that is still in play. */
export function writeShelf(name: string, shelf: readonly Shelved[]): void {
  const ranks = shelf.map((game, index) => (index === 0 ? -1 : dispensability(game)))
  const dropped = shelf.length <= SHELF_LENGTH ? -1 : ranks.lastIndexOf(Math.max(...ranks))
  write(shelfKey(name), JSON.stringify(shelf.filter((_, index) => index !== dropped)))
}

export function shelve(name: string, game: Omit<Shelved, 'at'>): void {
  writeShelf(name, [{ ...game, at: Date.now() }, ...readShelf(name)])
}
