/** Tells a player why a pit may not be sown. */
import { refuseMove } from '../model/refusals'
import type { BaseState, Player } from '../model/state'
import { firstPitOf, isInRow, opponentOf, storeOf } from '../rules/board'
import type { Labeller } from '../rules/labels'
import type { Objection } from '../rules/sowing'

type Table = Pick<BaseState, 'pits' | 'players' | 'turn'>

/** Refuses a pit that the board does not have. */
export function refuseOffBoard({ pits, players }: Table, player: Player, labelOf: Labeller): never {
  const first = labelOf(pits, player, firstPitOf(pits, player))
  const last = labelOf(pits, player, storeOf(pits, player) - 1)
  return refuseMove('off-board', 'pit', { name: players[player], first, last })
}

function refuseOutsideRow(state: Table, pit: number, labelOf: Labeller): never {
  const { pits, players, turn } = state
  const other = opponentOf(turn)
  if (isInRow(pits, other, pit)) {
    const label = labelOf(pits, other, pit)
    refuseMove('opponents-pit', 'pit', { pit, label, owner: players[other], name: players[turn] })
  }
  const owner = [turn, other].find((player) => pit === storeOf(pits, player))
  return owner === undefined
    ? refuseOffBoard(state, turn, labelOf)
    : refuseMove('store', 'pit', { pit, owner: players[owner] })
}

/** Refuses a pit for the rules' objection to it. */
export function refusePit(
  state: Table,
  pit: number,
  objection: Objection | 'tuzdyk',
  sowable: readonly number[],
  labelOf: Labeller,
): never {
  if (objection === 'outside-row') return refuseOutsideRow(state, pit, labelOf)
  const { pits, players, turn } = state
  const label = labelOf(pits, turn, pit)
  const opponent = players[opponentOf(turn)]
  switch (objection) {
    case 'empty-pit':
      return refuseMove(objection, 'pit', { pit, label })
    case 'tuzdyk':
      return refuseMove(objection, 'pit', { pit, label, owner: opponent })
    case 'grand-slam':
      return refuseMove(objection, 'pit', { pit, label, opponent })
    case 'must-feed':
      return refuseMove(objection, 'pit', {
        pit,
        label,
        opponent,
        choices: sowable.map((one) => labelOf(pits, turn, one)),
      })
  }
}
