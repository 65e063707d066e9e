import type { Tagged } from '@parlor/core'
import type { AnyStore, Kind } from './types'

/** The store that is on the screen, which gives way to another when a game of another kind is opened. */
export interface CurrentGame<GameStore> {
  readonly store: GameStore
  readonly kind: Kind<GameStore>
  /** A store that can load the record or state: the current one, if that is of its kind. */
  readonly storeFor: (data: unknown) => GameStore
  /** Runs `change` without reporting it as a move, and makes the store that it returns, if any, the current one. */
  // biome-ignore lint/suspicious/noConfusingVoidType: `reset` and `load` return nothing
  readonly change: (change: () => GameStore | void) => void
}

interface Listeners {
  /** The player has changed the game. */
  readonly onMove: () => void
  readonly onEvent: (event: Tagged, sentence: string) => void
}

export function holdGame<GameStore extends AnyStore>(
  kinds: readonly Kind<GameStore>[],
  { onMove, onEvent }: Listeners,
): CurrentGame<GameStore> {
  const kindOf = (data: unknown): Kind<GameStore> =>
    kinds.find(({ engine }) => engine.game === Object(data).game) ?? kinds[0]!
  let store: GameStore
  let stops: (() => void)[] = []
  let isChanging = false

  function listenTo({ subscribe, onAny }: GameStore): (() => void)[] {
    // While a store catches up, this is the state after the event's own step, and not yet the latest.
    let after: unknown
    return [
      subscribe((state) => {
        after = state
        if (!isChanging) onMove()
      }),
      onAny((event) => {
        const { engine, describeEvent } = kindOf(after)
        onEvent(event, describeEvent(event as never, engine.view(after) as never))
      }),
    ]
  }

  const game: CurrentGame<GameStore> = {
    get store() {
      return store
    },
    get kind() {
      return kindOf(store.getState())
    },
    storeFor: (data) => (kindOf(data) === game.kind ? store : kindOf(data).fresh()),
    change(change) {
      const wasChanging = isChanging
      isChanging = true
      try {
        const next = change()
        if (!next || next === store) return
        for (const stop of stops) stop()
        store = next
        stops = listenTo(store)
      } finally {
        isChanging = wasChanging
      }
    },
  }
  game.change(kinds[0]!.fresh)
  return game
}
