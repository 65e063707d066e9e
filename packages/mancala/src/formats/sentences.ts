/** Events in words, for either engine. */
import { plural, type Sentences } from '@parlor/core/internal'
import type { MancalaEvent, Transfer } from '../model/events'
import type { BaseState, MancalaOutcome, Player } from '../model/state'
import { countStones, opponentOf, type Pits, storeOf } from '../rules/board'
import type { Labeller } from '../rules/labels'

type Table = Pick<BaseState, 'pits' | 'players'>

/** How a game ended, with no full stop. */
export function resultOf(players: Table['players'], { winner, scores, reason }: MancalaOutcome): string {
  if (winner === null) return `Drawn ${scores.join('-')}`
  const loser = opponentOf(winner)
  if (reason === 'resignation') return `${players[winner]} wins: ${players[loser]} resigned`
  return `${players[winner]} wins ${scores[winner]}-${scores[loser]}`
}

function sweptTo(pits: Pits, player: Player, transfers: readonly Transfer[]): number {
  return countStones(transfers.filter(({ to }) => to === storeOf(pits, player)).map(({ stones }) => stones))
}

/** A sentence for each event, with pits labelled by `labelOf`. */
export function sentencesWith(labelOf: Labeller): Sentences<MancalaEvent, Table> {
  const ownerOf = (pits: Pits, pit: number): Player => (pit > storeOf(pits, 0) ? 1 : 0)
  return {
    sow({ player, pit, path }, { pits, players }) {
      // A later lap of a relay may lift a pit in either row.
      const owner = ownerOf(pits, pit)
      const whose = owner === player ? '' : `${players[owner]}'s `
      return `${players[player]} sows ${plural(path.length, 'stone')} from ${whose}pit ${labelOf(pits, owner, pit)}.`
    },
    capture: ({ player, stones }, { players }) => `${players[player]} captures ${plural(stones, 'stone')}.`,
    extraTurn: ({ player }, { players }) => `${players[player]} moves again.`,
    pass: ({ player }, { players }) => `${players[player]} has no stones, and passes.`,
    sweep({ transfers }, { pits, players }) {
      const shares = ([0, 1] as const).flatMap((player) => {
        const stones = sweptTo(pits, player, transfers)
        return stones > 0 ? `${stones} to ${players[player]}` : []
      })
      return `The stones that are left go to the stores: ${shares.join(' and ')}.`
    },
    gameOver: ({ outcome }, { players }) => `${resultOf(players, outcome)}.`,
  }
}
