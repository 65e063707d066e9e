/** A player's card: adding a ball to it, and putting it back in the game. */

import { copyPlayer, copyState } from '../model/copy'
import type { BowlingState, Card, Player, StoredBall } from '../model/state'
import { FRAMES } from '../model/variants'

/** A copy with one more item. A loop into a sized array is several times as fast as a spread or `concat`. */
export function appended<T>(items: readonly T[], item: T): T[] {
  const copy = new Array<T>(items.length + 1)
  for (let index = 0; index < items.length; index++) copy[index] = items[index]!
  copy[items.length] = item
  return copy
}

/** The card after a legal ball, which finishes its frame if `done`. */
export function withBall(player: Player, ball: StoredBall, done: boolean): Player {
  const balls = appended(player.current, ball)
  return done ? copyPlayer(player, appended(player.frames, balls), []) : copyPlayer(player, player.frames, balls)
}

/** The balls of a frame, finished or not. */
export function ballsIn({ frames, current }: Card, frame: number): readonly StoredBall[] {
  return frame < frames.length ? frames[frame]! : frame === frames.length ? current : []
}

/** Whether a player has no more balls to bowl: they have finished the tenth, or withdrawn. */
export function isDone({ frames, withdrawn }: Player): boolean {
  return frames.length === FRAMES || withdrawn === true
}

/** Who bowls a frame of a Baker team's card. */
export function bowlerIn(lineup: readonly string[], frame: number): string {
  return lineup[frame % lineup.length]!
}

/** The first player in the earliest unfinished frame, of those who have not withdrawn. */
export function firstUp(players: readonly Player[]): number | null {
  let up: number | null = null
  let earliest = FRAMES
  for (let index = 0; index < players.length; index++) {
    const frame = players[index]!.frames.length
    if (frame < earliest && !players[index]!.withdrawn) {
      up = index
      earliest = frame
    }
  }
  return up
}

/** The game with one player's card replaced. */
export function withPlayer(state: BowlingState, index: number, player: Player): BowlingState {
  const players = state.players.slice()
  const { frames, withdrawn } = players[index]!
  players[index] = player
  if (player.frames.length === frames.length && player.withdrawn === withdrawn)
    return copyState(state, players, state.turn)
  // Play in order needs no search, so that a ball costs about the same however many are playing.
  const next = players[index + 1]
  const passesOn = index === state.turn && player.frames.length > frames.length && next?.frames.length === frames.length
  return copyState(state, players, passesOn && !next.withdrawn ? index + 1 : firstUp(players))
}

export function defaultName(index: number): string {
  return `Player ${index + 1}`
}

export function newPlayer(name: string, handicap = 0, lineup?: readonly string[]): Player {
  return lineup ? { name, handicap, frames: [], current: [], lineup } : { name, handicap, frames: [], current: [] }
}
