/** Togyzkumalak has an engine of its own, with the same shape. This is the one place that tells the two apart. */
import type { Store } from '@parlor/core'
import * as mancala from '@parlor/mancala'
import * as togyzkumalak from '@parlor/mancala/togyzkumalak'

export type AnyState = mancala.MancalaState | togyzkumalak.TogyzkumalakState
export type AnyView = mancala.MancalaView | togyzkumalak.TogyzkumalakView
export type AnyRecord = mancala.MancalaRecord | togyzkumalak.TogyzkumalakRecord
export type AnyOptions = mancala.MancalaOptions | togyzkumalak.TogyzkumalakOptions
export type AnyStore = Store<AnyState, mancala.MancalaAction, mancala.MancalaEvent, never, AnyView>
type AnyEngine = mancala.Engine<
  AnyState,
  mancala.MancalaAction,
  mancala.MancalaEvent,
  AnyOptions,
  AnyView,
  mancala.MancalaOutcome
>

const isSteppeVariant = (variant: unknown): boolean => variant === 'togyzkumalak' || variant === 'bestemshe'

export function engineOf({ game }: { game: string }): AnyEngine {
  return (game === 'togyzkumalak' ? togyzkumalak.engine : mancala.engine) as AnyEngine
}

export function storeFor(options: AnyOptions): AnyStore {
  const engine = engineOf({ game: isSteppeVariant(options.variant) ? 'togyzkumalak' : 'mancala' })
  return mancala.createStore(engine, options) as unknown as AnyStore
}

export function recordOf(store: AnyStore): AnyRecord {
  return store.save() as AnyRecord
}

export function formatText(record: AnyRecord): string {
  return record.game === 'togyzkumalak'
    ? togyzkumalak.formatGame(record as togyzkumalak.TogyzkumalakRecord)
    : mancala.formatGame(record as mancala.MancalaRecord)
}

/** Togyzkumalak's text is told by its `Variant` tag, or else by a first move of two digits. */
export function parseText(text: string): AnyRecord {
  const moves = text.replace(/\[[^\]\n]*\]|\{[^}]*\}/g, '').trim()
  const isSteppe = /\[\s*Variant\s+"\s*(tog[uy]z|bestemshe)/i.test(text) || /^(1\.\s*)?[1-9]{2}(?![\d-])/.test(moves)
  return (isSteppe ? togyzkumalak : mancala).parseGame(text).record
}
