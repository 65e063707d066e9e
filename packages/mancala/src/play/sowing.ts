/** The form of a `sow` action, and the refusals that do not depend on the game. */
import { checkLimit, type Fields, illegal, optional, readInteger } from '@parlor/core/kit'
import { MAX_PLY } from '../model/limits'
import type { BaseState, Player } from '../model/state'
import { isPlayer } from '../rules/board'

/** A sowing that is well formed, but whose numbers the rules have yet to judge. */
export interface Sowing {
  readonly pit: number
  readonly player: number | undefined
  readonly ply: number | undefined
}

type Table = Pick<BaseState, 'players' | 'turn' | 'ply'>

/** The fields of a `sow` action. */
export const SOWING_KEYS = ['pit', 'player', 'ply'] as const

/** Checks the form of a sowing. */
export function readSowing({ pit, player, ply }: Fields<string>): Sowing {
  return {
    pit: readInteger(pit, 'pit'),
    player: optional(player, 'player', readInteger),
    ply: optional(ply, 'ply', readInteger),
  }
}

/** The player that a sowing names, or else the player to move. */
export function playerOfSowing({ turn }: Table, { player = turn }: Sowing): Player | null {
  return isPlayer(player) ? player : null
}

/** Refuses a sowing that is stale, or out of turn. */
export function checkSender(state: Table, { player = state.turn, ply = state.ply }: Sowing): void {
  if (ply !== state.ply) illegal(`This move was made for ply ${ply}, but the game is at ply ${state.ply}.`, 'ply')
  if (player !== state.turn) illegal(`It is ${state.players[state.turn]}'s turn, not player ${player}'s.`, 'player')
}

/** Refuses a move that would give a state which `restore` does not accept. */
export function checkPly({ ply }: Table): void {
  if (ply >= MAX_PLY) checkLimit(ply + 1, MAX_PLY, 'ply', 'moves in a game')
}

/** Refuses a pit, and names those that may be sown. */
export function refusePit(state: Table, pit: number, objection: string, sowable: readonly number[]): never {
  return illegal(`Pit ${pit} ${objection}; ${state.players[state.turn]} may sow ${sowable.join(', ')}.`, 'pit')
}
