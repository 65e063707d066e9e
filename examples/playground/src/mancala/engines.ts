/**
 * Togyzkumalak has an engine of its own, with the same shape, and either can be inside `withClocks`. This is the one
 * place that tells the four apart.
 */
import type { GameRecord, Store, TimeControl } from '@parlor/core'
import * as mancala from '@parlor/mancala'
import * as togyzkumalak from '@parlor/mancala/togyzkumalak'

type Action = mancala.MancalaAction
type Event = mancala.MancalaEvent
type Outcome = mancala.MancalaOutcome

export type AnyState = mancala.MancalaState | togyzkumalak.TogyzkumalakState
export type AnyView = mancala.MancalaView | togyzkumalak.TogyzkumalakView
export type AnyRecord = mancala.MancalaRecord | togyzkumalak.TogyzkumalakRecord
export type AnyOptions = mancala.MancalaOptions | togyzkumalak.TogyzkumalakOptions
type AnyEngine = mancala.Engine<AnyState, Action, Event, AnyOptions, AnyView, Outcome>

export type Clocks = mancala.TimedView<AnyView, Outcome>
type TimedState = mancala.TimedState<AnyState>
type TimedAction = mancala.TimedAction<Action>
type TimedOptions = mancala.TimedOptions<AnyOptions>
export type TimedStore = Store<TimedState, TimedAction, mancala.TimedEvent<Event, Outcome>, TimedOptions, Clocks>
export type AnyStore = Store<AnyState, Action, Event, never, AnyView> | TimedStore

const isSteppeVariant = (variant: unknown): boolean => variant === 'togyzkumalak' || variant === 'bestemshe'

export function engineOf({ game }: { game: string }): AnyEngine {
  return (game === 'togyzkumalak' ? togyzkumalak.engine : mancala.engine) as AnyEngine
}

/** A new game, which has clocks if there is a `control`. */
export function storeFor(options: AnyOptions, control?: TimeControl): AnyStore {
  const engine = engineOf({ game: isSteppeVariant(options.variant) ? 'togyzkumalak' : 'mancala' })
  if (control) return mancala.createStore(mancala.withClocks(engine), { ...control, game: options })
  return mancala.createStore(engine, options) as unknown as AnyStore
}

export function isTimed(store: AnyStore): store is TimedStore {
  return 'inner' in store.getState()
}

/** The state of the board, without any clocks. */
export function stateOf(store: AnyStore): AnyState {
  return isTimed(store) ? store.getState().inner : store.getState()
}

/** The view of the board, without any clocks. */
export function viewOf(store: AnyStore): AnyView {
  return isTimed(store) ? store.getView().inner : store.getView()
}

/** The moves on the board, without any clocks. */
export function recordOf(store: AnyStore): AnyRecord {
  if (!isTimed(store)) return store.save() as AnyRecord
  const { options, start, actions }: GameRecord<TimedState, TimedAction, TimedOptions> = store.save()
  const { game, version } = stateOf(store)
  // A move that came too late lost the game, and was not played.
  const inTime = store.getView().outcome?.reason === 'time' ? actions.slice(0, -1) : actions
  const moves = inTime.flatMap((action) => (action.type === 'play' ? [action.action] : []))
  return {
    game,
    version,
    ...(start ? { start: start.inner } : { options: options!.game }),
    actions: moves,
  } as AnyRecord
}

export function formatText(record: AnyRecord, tags: mancala.Tags, [first, second]: readonly [string, string]): string {
  const others = Object.fromEntries(Object.entries(tags).filter(([name]) => !/^(south|north|white|black)$/i.test(name)))
  return record.game === 'togyzkumalak'
    ? togyzkumalak.formatGame(record as togyzkumalak.TogyzkumalakRecord, { ...others, White: first, Black: second })
    : mancala.formatGame(record as mancala.MancalaRecord, { ...others, South: first, North: second })
}

/** The games of a text. Togyzkumalak's is told by its `Variant` tag, or else by a first move of two digits. */
export function parseText(text: string): mancala.ParsedGames<AnyRecord> {
  const moves = text.replace(/\[[^\]\n]*\]|\{[^}]*\}/g, '').trim()
  const isSteppe = /\[\s*Variant\s+"\s*(tog[uy]z|bestemshe)/i.test(text) || /^(1\.\s*)?[1-9]{2}(?![\d-])/.test(moves)
  return (isSteppe ? togyzkumalak : mancala).parseGames(text)
}

export function sentenceOf(event: Event, view: AnyView): string {
  return 'tuzdyks' in view
    ? togyzkumalak.describeEvent(event as togyzkumalak.TogyzkumalakEvent, view)
    : mancala.describeEvent(event, view)
}

/** What a pit is called in the game's text: a letter, or in Togyzkumalak its number in its row. */
export function labelOf({ variant, sides }: AnyView, pit: number): string {
  const player = sides[0].row.includes(pit) ? 0 : 1
  const offset = sides[player].row.indexOf(pit)
  return isSteppeVariant(variant) ? String(offset + 1) : String.fromCharCode('Aa'.charCodeAt(player) + offset)
}
