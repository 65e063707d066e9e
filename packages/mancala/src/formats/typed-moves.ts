/** A move as a player types it, in either engine. */
import { checkAction, type Grammar } from '@parlor/core/internal'
import type { MancalaAction } from '../model/actions'
import type { BaseState, Player } from '../model/state'
import { refuseOffBoard } from '../play/refuse-pit'
import { firstPitOf, widthOf } from '../rules/board'
import type { Labeller } from '../rules/labels'

type Table = Pick<BaseState, 'pits' | 'players' | 'turn'>

/** Reads `resign`, a pit's number in its row, or its letter. */
export function readMove(
  [word]: RegExpExecArray,
  state: Table,
  named: number | undefined,
  labelOf: Labeller,
): MancalaAction {
  const player = (named ?? state.turn) as Player
  if (word === 'resign') return { type: 'resign', player }
  const number = /\d/.test(word) ? Number(word) : word.charCodeAt(0) - 'a'.charCodeAt(0) + 1
  if (number < 1 || number > widthOf(state.pits)) refuseOffBoard(state, player, labelOf)
  return { type: 'sow', pit: firstPitOf(state.pits, player) + number - 1, ...(named !== undefined && { player }) }
}

/** Writes an action that the rules accept. */
export function writeMove<State extends Table>(
  engine: Grammar<State, MancalaAction>['engine'],
  state: State,
  action: MancalaAction,
  labelOf: Labeller,
): string {
  checkAction(engine, state, action)
  return action.type === 'sow' ? labelOf(state.pits, state.turn, action.pit) : 'resign'
}
