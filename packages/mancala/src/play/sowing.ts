/** How a `sow` action is read, and the refusals that do not depend on the game. */
import { checkLimit, type Move, optional, readInteger } from '@parlor/core/kit'
import { MAX_PLY } from '../model/limits'
import { refuseMove } from '../model/refusals'
import type { BaseState } from '../model/state'
import { isPlayer } from '../rules/board'

/** A sowing that is well formed, but whose numbers the rules have yet to judge. */
export interface Sowing {
  readonly pit: number
  readonly player: number | undefined
  readonly ply: number | undefined
}

type Table = Pick<BaseState, 'players' | 'turn' | 'ply'>

/** Refuses a sowing that is stale, or out of turn. */
function checkSender(state: Table, { player = state.turn, ply = state.ply }: Sowing): void {
  if (ply !== state.ply) refuseMove('stale-move', 'ply', { moveNumber: ply + 1, currentMoveNumber: state.ply + 1 })
  if (player !== state.turn) refuseMove('out-of-turn', 'player', { name: state.players[state.turn] })
}

/** The move behind `sow`, in a game whose pits `play` judges and sows. */
export function sowingMove<State extends Table, Event>(
  play: (state: State, pit: number, events?: Event[]) => State,
): Move<State, Sowing, Event> {
  return {
    type: 'sow',
    keys: ['pit', 'player', 'ply'],
    read: ({ pit, player, ply }) => ({
      pit: readInteger(pit, 'pit'),
      player: optional(player, 'player', readInteger),
      ply: optional(ply, 'ply', readInteger),
    }),
    play(state, input, events) {
      checkSender(state, input)
      return play(state, input.pit, events)
    },
    playerOf: ({ turn }, { player = turn }) => (isPlayer(player) ? player : null),
  }
}

/** Refuses a move that would give a state which `restore` does not accept. */
export function checkPly({ ply }: Table): void {
  if (ply >= MAX_PLY) checkLimit(ply + 1, MAX_PLY, 'ply', 'moves in a game')
}
