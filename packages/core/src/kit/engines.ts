import { RuleError } from '../contract/errors'
import type { Fields } from './readers'
import { reject } from './refusals'

/** What each optional member must do, for the message that asks for it. */
const MEMBERS = {
  players: "players(state), which lists the players' names",
  toMove: 'toMove(state), which lists the players who may play now',
  rewards: 'rewards(state), which gives each player a result from 0 to 1',
  playerOf: 'playerOf(state, action), which says whose action it is',
  resample:
    'resample(state, player, seed), which draws afresh all that the player does not know, or returns the state if there is nothing',
} as const

/** Refuses what is plainly not an engine. */
export function checkEngine(engine: unknown): void {
  const { game, createGame, step }: Fields<string> = Object(engine)
  // A game's whole module has these functions too, but not the name.
  if (typeof createGame !== 'function' || typeof step !== 'function' || typeof game !== 'string') {
    reject(engine, 'engine', "the engine that a game's package exports", { reason: 'not-an-engine' })
  }
}

/** Refuses an engine that lacks one of the optional members that the caller `needs`, and says what to add. */
export function checkMembers<
  Engine extends { readonly [Member in Needed]?: unknown },
  Needed extends keyof typeof MEMBERS,
>(
  engine: Engine,
  needs: readonly Needed[],
): asserts engine is Engine & { readonly [Member in Needed]: NonNullable<Engine[Member]> } {
  checkEngine(engine)
  const members = needs.filter((member) => typeof engine[member] !== 'function')
  if (members.length === 0) return
  const message = `This needs more of the engine. Add ${members.map((member) => MEMBERS[member]).join('; and ')}.`
  throw new RuleError('invalid-options', message, 'engine', { reason: 'engine-lacks-members', params: { members } })
}
