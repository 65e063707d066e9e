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
import type { GameRepository, StoredGame } from './repository'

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
    throw new Fault(
      { code: 'unavailable', message: 'The database is not answering, or cannot be written to. Try again shortly.' },
      cause,
    )
  }
}

/** White space, and characters that draw nothing. */
const INVISIBLE = /^[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]*$/u

function firstState(options: MancalaOptions): MancalaState {
  try {
    const state = createGame(options)
    const blank = state.players.findIndex((name) => INVISIBLE.test(name))
    if (blank >= 0)
      throw new RuleError('invalid-options', 'A name cannot be blank.', `players[${blank}]`, {
        reason: 'blank-name',
        params: {},
      })
    return state
  } catch (error) {
    throw error instanceof RuleError ? new Fault(error) : error
  }
}

interface Loaded {
  readonly state: MancalaState
  readonly version: number
}

function open(stored: StoredGame | null): Loaded {
  if (!stored) throw new Fault({ code: 'not-found', message: 'There is no game with this id.' })
  try {
    if (stored.json === null) throw new Error('its state is not UTF-8')
    if (!Number.isSafeInteger(stored.version)) throw new Error('its version is not a whole number')
    return { state: restore(JSON.parse(stored.json)), version: stored.version }
  } catch (cause) {
    throw new Fault({ code: 'invalid-state', message: 'The stored game is damaged.' }, cause)
  }
}

/** The use cases, on a repository. */
export function createGames(repository: GameRepository): Games {
  /**
   * What `judge` makes of a stored game. A refusal is final to a client, so it must not rest on a copy that is behind:
   * it stands only if the latest copy is refused too.
   */
  async function withGame<T>(id: string, judge: (game: Loaded) => T): Promise<T> {
    const isId = /^[0-9a-f]{24}$/.test(id)
    const stored = isId ? await orUnavailable(repository.find(id)) : null
    try {
      return judge(open(stored))
    } catch (error) {
      if (!isId) throw error
      return judge(open(await orUnavailable(repository.findLatest(id))))
    }
  }

  // Checks that overlap share one write.
  let probe: Promise<void> | undefined

  return {
    async start(options) {
      const [id, state] = [newId(), firstState(options)]
      await orUnavailable(repository.create(id, state))
      return { id, ...view(state) }
    },

    show: (id) => withGame(id, ({ state }) => ({ id, ...view(state) })),

    async move(id, move) {
      const { result, version } = await withGame(id, ({ state, version }) => {
        const result = step(state, { type: 'sow', ...move })
        if (!result.ok) throw new Fault(result.error)
        return { result, version }
      })
      if (!(await orUnavailable(repository.replace(id, version, result.state)))) {
        throw new Fault({ code: 'lost-race', message: 'Another move was made first. Fetch the game again.' })
      }
      return { game: { id, ...view(result.state) }, playAgain: result.events.some(({ type }) => type === 'extraTurn') }
    },

    checkHealth() {
      probe ??= orUnavailable(repository.ping()).finally(() => {
        probe = undefined
      })
      return probe
    },
  }
}
