/**
 * Monte Carlo tree search over information sets, with a tree for each player (Cowling, Powley and Whitehouse, 2012).
 * A playout follows each player's tree as far as it goes, adds one decision to it, and plays on at random.
 */
import type { Engine, Tagged } from '../contract/engine'
import { withCode } from '../contract/errors'
import { checkMembers } from '../kit/engines'
import type { Xoshiro } from '../random/xoshiro'
import { type Choice, type Decision, hashOf, mostTried, select } from './tree'

/** A playout that is this long is stopped, and counts as a draw. */
const MAX_MOVES = 1000

/** The work that each playout adds to the budget. Listing an action costs 1, and so do 20 characters of a view. */
const WORK_PER_PLAYOUT = 10_000
const CHARACTERS_PER_WORK = 20

/** The trees stop growing here, which bounds their memory. */
const MAX_DECISIONS = 200_000

/** An engine with the members that the search needs. */
export type Searchable<State, Action extends Tagged> = Engine<State, Action, Tagged, never, unknown, unknown> &
  Required<Pick<Engine<State, Action, Tagged, never, unknown, unknown>, 'toMove' | 'rewards' | 'resample'>>

/** Those of the legal actions that are a player's. */
export function actionsOf<State, Action extends Tagged>(
  engine: Searchable<State, Action>,
  state: State,
  legal: readonly Action[],
  player: number,
): readonly Action[] {
  if (engine.playerOf) return legal.filter((action) => engine.playerOf!(state, action) === player)
  const movers = engine.toMove(state)
  if (movers.length > 1) checkMembers(engine, ['playerOf'])
  return movers[0] === player ? legal : []
}

/** The search for one move. Of the real state it reads only what `resample` gives. */
export class Search<State, Action extends Tagged> {
  private readonly root: Decision = { choices: [], tries: 0 }
  /** Where the tree of each other player begins. */
  private readonly origins = new Map<number, Pick<Choice, 'next'>>()
  private decisions = 0
  private workLeft = 0

  constructor(
    private readonly engine: Searchable<State, Action>,
    private readonly state: State,
    private readonly player: number,
    private readonly actions: readonly Action[],
    private readonly random: Xoshiro,
  ) {}

  /** The best action after this many playouts, or fewer if they use up the budget. */
  choose(playouts: number): Action {
    this.workLeft = playouts * WORK_PER_PLAYOUT
    for (let done = 0; done < playouts && this.workLeft > 0; done++) this.playOut()
    return this.actions[mostTried(this.root).index]!
  }

  private playOut(): void {
    const { engine, random } = this
    const first = select(this.root, this.actions.length, random)
    const made: [player: number, choice: Choice][] = [[this.player, first]]
    /** Each player's latest choice, or `null` once they have left their tree. */
    const latest = new Map<number, Choice | null>([[this.player, first]])
    let state = this.play(engine.resample(this.state, this.player, random.next()), this.actions[first.index]!)
    const count = engine.players?.(state).length ?? 2
    let outside = 0

    for (let moves = 1; moves < MAX_MOVES && this.workLeft > 0; moves++) {
      const legal = engine.legalActions(state)
      if (legal.length === 0) break
      this.workLeft -= legal.length
      const mover = outside < count ? engine.toMove(state)[0]! : undefined
      const own = mover === undefined || latest.get(mover) === null ? [] : actionsOf(engine, state, legal, mover)
      if (own.length === 0) {
        state = this.play(state, legal[random.below(legal.length)]!)
        continue
      }
      const decision = this.decisionAfter(latest.get(mover!) ?? this.originOf(mover!), state, mover!, own)
      const choice = select(decision, own.length, random)
      made.push([mover!, choice])
      latest.set(mover!, choice.tries > 0 ? choice : null)
      if (choice.tries === 0) outside++
      state = this.play(state, own[choice.index]!)
    }

    const rewards = engine.rewards(state)
    for (const [player, choice] of made) {
      choice.tries++
      choice.reward += rewards?.[player] ?? 1 / Math.max(2, count)
    }
  }

  private originOf(player: number): Pick<Choice, 'next'> {
    if (!this.origins.has(player)) this.origins.set(player, {})
    return this.origins.get(player)!
  }

  /** Two states are one decision to a player who has chosen the same so far, and now sees the same. */
  private decisionAfter(
    previous: Pick<Choice, 'next'>,
    state: State,
    player: number,
    own: readonly Action[],
  ): Decision {
    const { engine } = this
    const seen = JSON.stringify([engine.viewFor ? engine.viewFor(state, player) : engine.view(state), own])
    this.workLeft -= seen.length / CHARACTERS_PER_WORK
    // With the count in the key, even two views that share a hash have a choice for every index.
    const key = hashOf(seen) + own.length * 2 ** 31
    const known = previous.next?.get(key)
    if (known) return known
    const decision = { choices: [], tries: 0 }
    if (this.decisions++ < MAX_DECISIONS) previous.next = (previous.next ?? new Map()).set(key, decision)
    return decision
  }

  private play(state: State, action: Action): State {
    const result = this.engine.step(state, action)
    if (result.ok) return result.state
    throw withCode(result.error.code, result.error)
  }
}
