import {
  createGame,
  type MancalaOptions,
  type MancalaState,
  type MancalaView,
  RuleError,
  restore,
  type SowAction,
  step,
  view,
} from '@parlor/mancala'
import { Fault } from './fault'
import type { GameRepository } from './repository'

/** A game as its players may see it. */
export interface Game extends MancalaView {
  readonly id: string
}

/** The use cases. Each rejects with a {@link Fault}. */
export interface Games {
  start(options: MancalaOptions): Promise<Game>
  show(id: string): Promise<Game>
  /** Resolves once the move is stored. */
  move(id: string, move: Omit<SowAction, 'type'>): Promise<{ readonly game: Game; readonly playAgain: boolean }>
  checkHealth(): Promise<void>
}

/** Knowing an id is the right to move, so it must not be guessable: 96 random bits. */
function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('')
}

async function orUnavailable<T>(work: Promise<T>): Promise<T> {
  try {
    return await work
  } catch (cause) {
    throw new Fault({ code: 'unavailable', message: 'The database is not answering. Try again shortly.' }, cause)
  }
}

function firstState(options: MancalaOptions): MancalaState {
  try {
    return createGame(options)
  } catch (error) {
    throw error instanceof RuleError ? new Fault(error) : error
  }
}

/** The use cases, on a repository. */
export function createGames(repository: GameRepository): Games {
  async function load(id: string): Promise<{ readonly state: MancalaState; readonly version: number }> {
    const stored = /^[0-9a-f]{24}$/.test(id) ? await orUnavailable(repository.find(id)) : null
    if (!stored) throw new Fault({ code: 'not-found', message: 'There is no game with this id.' })
    try {
      return { state: restore(JSON.parse(stored.json)), version: stored.version }
    } catch (cause) {
      throw new Fault({ code: 'invalid-state', message: 'The stored game is damaged.' }, cause)
    }
  }

  return {
    async start(options) {
      const [id, state] = [newId(), firstState(options)]
      await orUnavailable(repository.create(id, state))
      return { id, ...view(state) }
    },

    async show(id) {
      return { id, ...view((await load(id)).state) }
    },

    async move(id, move) {
      const { state, version } = await load(id)
      const result = step(state, { type: 'sow', ...move })
      if (!result.ok) throw new Fault(result.error)
      if (!(await orUnavailable(repository.replace(id, version, result.state)))) {
        throw new Fault({ code: 'lost-race', message: 'Another move was made first. Fetch the game again.' })
      }
      return { game: { id, ...view(result.state) }, playAgain: result.events.some(({ type }) => type === 'extraTurn') }
    },

    checkHealth: () => orUnavailable(repository.ping()),
  }
}
