import type { Engine, Tagged } from '../contract/engine'
import { RuleError } from '../contract/errors'
import { checkMembers } from '../kit/engines'
import { optional, readFields, readInteger } from '../kit/readers'
import { checkLimit } from '../kit/refusals'
import { createRng, type Seed } from '../random/rng'
import { Xoshiro } from '../random/xoshiro'
import { actionsOf, Search } from './search'

const MAX_PLAYOUTS = 1_000_000

/** The settings of {@link chooseAction}. */
export interface BotSettings {
  /** Decides the bot's own dice. It has nothing to do with the game's seed. */
  readonly seed: Seed
  /** How many games it plays out before it chooses. More is stronger and slower. The default is 1,000, and the most 1,000,000. */
  readonly playouts?: number | undefined
  /** Whom it plays for. The default is the first player who is to move. */
  readonly player?: number | undefined
}

/**
 * Chooses one of a player's legal actions, by playing many games to their end and keeping what wins: a Monte Carlo tree
 * search. It handles extra turns, dice, hidden hands, simultaneous moves and any number of players. The same arguments
 * give the same action on every runtime.
 *
 * It cannot cheat. Each playout starts from the engine's `resample`, so the choice does not depend on the real dice or
 * on the hidden pieces.
 *
 * Its work is bounded. A playout stops after 1,000 moves, and counts as a draw. The search stops early once it has
 * listed 10,000 legal actions for each playout that was asked for.
 *
 * @param engine - One with `resample`, `toMove` and `rewards`, and with `playerOf` if several move at once.
 * @param state - The real state, secrets included. The search looks only at what `resample` makes of it.
 * @throws `invalid-options` for any other engine, with a message that says what to add, or for a player who has no
 * legal action; `too-large` past 1,000,000 playouts.
 * @example
 * ```ts
 * import { chooseAction } from '@parlor/core/bots'
 * import { createGame, engine, step } from '@parlor/mancala'
 *
 * const game = createGame()
 * const action = chooseAction(engine, game, { seed: 1, playouts: 500 })
 * step(game, action).ok // => true
 * ```
 */
export function chooseAction<State, Action extends Tagged>(
  engine: Engine<State, Action, Tagged, never, unknown, unknown>,
  state: NoInfer<State>,
  settings: BotSettings,
): Action {
  checkMembers(engine, ['resample', 'toMove', 'rewards'])
  const fields = readFields(settings, '', ['seed', 'playouts', 'player'])
  const random = new Xoshiro(createRng(fields.seed as Seed))
  const playouts = optional(fields.playouts, 'playouts', (value, path) => readInteger(value, path, 1)) ?? 1000
  checkLimit(playouts, MAX_PLAYOUTS, 'playouts', 'playouts')
  const player =
    optional(fields.player, 'player', (value, path) => readInteger(value, path, 0)) ?? engine.toMove(state)[0] ?? 0
  const actions = actionsOf(engine, state, engine.legalActions(state), player)
  if (actions.length === 0) {
    const cause = { reason: 'no-legal-action', params: { player } }
    throw new RuleError('invalid-options', `Player ${player} has no legal action to choose.`, 'player', cause)
  }
  return actions.length === 1 ? actions[0]! : new Search(engine, state, player, actions, random).choose(playouts)
}
