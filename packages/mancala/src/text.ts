import { checkState } from '@parlor/core/kit'
import { letterOf } from './formats/moves'
import { game } from './model/game'
import type { MancalaState, Player } from './model/state'
import { opponentOf, rowOf, scoresOf } from './rules/board'

function statusLine({ players, turn, outcome }: MancalaState): string {
  if (outcome === null) return `${players[turn]} to move`
  const { winner, scores, reason } = outcome
  if (winner === null) return `Drawn ${scores.join('-')}`
  const loser = opponentOf(winner)
  if (reason === 'resignation') return `${players[winner]} wins: ${players[loser]} resigned`
  return `${players[winner]} wins ${scores[winner]}-${scores[loser]}`
}

/**
 * The board for a terminal, as player 0 sees it: their row below and their store on the right. Each pit is labelled with
 * its letter in move notation.
 *
 * @example
 * ```ts
 * import { createGame, sow, toText } from '@parlor/mancala'
 *
 * console.log(toText(sow(createGame(), 5)))
 * //       f  e  d  c  b  a   North
 * //       6  7  7  7  7  7
 * // [ 0]                   [ 1]
 * //       6  6  6  6  6  0
 * //       A  B  C  D  E  F   South
 * // North to move
 * ```
 */
export function toText(state: MancalaState): string {
  checkState(game, state)
  const { pits, players } = state
  const size = Math.max(2, String(Math.max(...pits)).length)
  const pad = (cell: string | number): string => String(cell).padStart(size)
  const line = (player: Player, cellOf: (pit: number) => string | number): string => {
    const cells = rowOf(pits, player).map((pit) => pad(cellOf(pit)))
    return ' '.repeat(size + 3) + (player === 0 ? cells : cells.reverse()).join(' ')
  }
  const stones = (player: Player): string => line(player, (pit) => pits[pit]!)
  const labels = (player: Player): string =>
    `${line(player, (pit) => letterOf(pits, player, pit))}   ${players[player]}`
  const [south, north] = scoresOf(pits).map((score) => `[${pad(score)}]`)
  const stores = north!.padEnd(stones(0).length + 1) + south
  return [labels(1), stones(1), stores, stones(0), labels(0), statusLine(state)].join('\n')
}
