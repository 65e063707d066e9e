/** The only copies of a state and of a card. They are spelt out, because a spread makes a ball several times slower. */
import type { BowlingState, Player } from './state'

/** The game with other cards, and another player up. */
export function copyState(state: BowlingState, players: readonly Player[], turn: number | null): BowlingState {
  return { game: state.game, version: state.version, variant: state.variant, players, turn }
}

/** The card with other balls. */
export function copyPlayer(player: Player, frames: Player['frames'], current: Player['current']): Player {
  const { name, handicap, lineup, withdrawn } = player
  const copy: { -readonly [Key in keyof Player]: Player[Key] } = { name, handicap, frames, current }
  if (lineup) copy.lineup = lineup
  if (withdrawn) copy.withdrawn = withdrawn
  return copy
}
