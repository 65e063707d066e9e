import { type MancalaEvent, type MancalaOutcome, type TimedEvent, withClocks } from '@parlor/mancala'
import { defineSession, findSession, type Kind, type Session } from '../shared/session'
import { read } from '../shared/storage'
import { isolate } from '../ui/words'
import {
  type AnyOptions,
  type AnyStore,
  type AnyView,
  type Clocks,
  engineOf,
  isTimed,
  sentenceOf,
  storeFor,
  viewOf,
} from './engines'
import { FAMILY, gameOf } from './family'
import { namesOf, OPPONENTS, opponentIn } from './seats'

/** Where the opponent for the next game is kept. */
export const PREFERRED_OPPONENT = 'mancala.opponent'

/** A view with the names that the screen shows. */
function named(view: AnyView, hasClocks: boolean): AnyView {
  // A saved game's events are logged while the session is still being opened.
  const notes = findSession('mancala')?.getInfo().notes ?? {}
  const preferred = OPPONENTS.find((each) => each === read(PREFERRED_OPPONENT)) ?? OPPONENTS[0]!
  return { ...view, players: namesOf(view.players, notes, hasClocks ? 'person' : opponentIn(notes, preferred)) }
}

function title(store: AnyStore): string {
  const view = named(viewOf(store), isTimed(store))
  const scores = view.players.map((name, player) => `${isolate(name)} (${view.pits[view.sides[player]!.store]})`)
  return `${FAMILY[gameOf(view)].name}: ${scores.join(', ')}`
}

function describeTimed(event: TimedEvent<MancalaEvent, MancalaOutcome>, { inner }: Clocks): string {
  const view = named(inner, true)
  if (event.type !== 'gameOver') return sentenceOf(event, view)
  const { reason, rewards, inner: outcome } = event.outcome
  if (outcome) return sentenceOf({ type: 'gameOver', outcome }, view)
  return reason === 'time' ? `${view.players[rewards.indexOf(0)]} loses on time.` : 'The players agree to a draw.'
}

/** An engine, without clocks and with. */
function kindsOf(game: string, options: AnyOptions): [Kind<AnyStore>, Kind<AnyStore>] {
  const engine = engineOf({ game })
  return [
    {
      engine,
      fresh: () => storeFor(options),
      title,
      describeEvent: (event, view) => sentenceOf(event, named(view, false)),
    },
    {
      engine: withClocks(engine),
      fresh: () => storeFor(options, { initialMs: 60_000 }),
      title,
      describeEvent: describeTimed,
    },
  ]
}

export const getSession: () => Session<AnyStore> = defineSession<AnyStore>(
  'mancala',
  ...kindsOf('mancala', {}),
  ...kindsOf('togyzkumalak', { variant: 'togyzkumalak' }),
)
