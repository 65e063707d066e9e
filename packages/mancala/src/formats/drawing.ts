import type { BaseState, Player } from '../model/state'
import { rowOf, scoresOf } from '../rules/board'
import type { Labeller } from '../rules/labels'
import { resultOf } from './sentences'

type Shown = Pick<BaseState, 'pits' | 'players' | 'outcome'> & { readonly turn: Player | null }
type Cell = string | number

function statusLine({ players, turn, outcome }: Shown): string {
  return outcome === null ? `${players[turn!]} to move` : resultOf(players, outcome)
}

/** A board as player 0 sees it, with a line that says how the game stands. */
export function drawBoard(state: Shown, labelOf: Labeller, contentOf: (pit: number) => Cell): string {
  const { pits, players } = state
  const size = Math.max(2, String(Math.max(...pits)).length)
  const pad = (cell: Cell): string => String(cell).padStart(size)
  const line = (player: Player, cellOf: (pit: number) => Cell): string => {
    const cells = rowOf(pits, player).map((pit) => pad(cellOf(pit)))
    return ' '.repeat(size + 3) + (player === 0 ? cells : cells.reverse()).join(' ')
  }
  const stones = (player: Player): string => line(player, contentOf)
  const labels = (player: Player): string => `${line(player, (pit) => labelOf(pits, player, pit))}   ${players[player]}`
  const [south, north] = scoresOf(pits).map((score) => `[${pad(score)}]`)
  const stores = north!.padEnd(stones(0).length + 1) + south
  return [labels(1), stones(1), stores, stones(0), labels(0), statusLine(state)].join('\n')
}
