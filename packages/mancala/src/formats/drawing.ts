import type { BaseState, Player } from '../model/state'
import { opponentOf, rowOf, scoresOf } from '../rules/board'

type Shown = Pick<BaseState, 'pits' | 'players' | 'turn' | 'outcome'>
type Cell = string | number

function statusLine({ players, turn, outcome }: Shown): string {
  if (outcome === null) return `${players[turn]} to move`
  const { winner, scores, reason } = outcome
  if (winner === null) return `Drawn ${scores.join('-')}`
  const loser = opponentOf(winner)
  if (reason === 'resignation') return `${players[winner]} wins: ${players[loser]} resigned`
  return `${players[winner]} wins ${scores[winner]}-${scores[loser]}`
}

/** A board as player 0 sees it, with a line that says how the game stands. */
export function drawBoard(
  state: Shown,
  labelOf: (pit: number, player: Player) => Cell,
  contentOf: (pit: number) => Cell,
): string {
  const { pits, players } = state
  const size = Math.max(2, String(Math.max(...pits)).length)
  const pad = (cell: Cell): string => String(cell).padStart(size)
  const line = (player: Player, cellOf: (pit: number) => Cell): string => {
    const cells = rowOf(pits, player).map((pit) => pad(cellOf(pit)))
    return ' '.repeat(size + 3) + (player === 0 ? cells : cells.reverse()).join(' ')
  }
  const stones = (player: Player): string => line(player, contentOf)
  const labels = (player: Player): string => `${line(player, (pit) => labelOf(pit, player))}   ${players[player]}`
  const [south, north] = scoresOf(pits).map((score) => `[${pad(score)}]`)
  const stores = north!.padEnd(stones(0).length + 1) + south
  return [labels(1), stones(1), stores, stones(0), labels(0), statusLine(state)].join('\n')
}
