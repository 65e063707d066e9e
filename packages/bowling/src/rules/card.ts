/** A player's card: adding a ball to it, and putting it back in the game. */

import { copyPlayer, copyState } from '../model/copy'
import type { BowlingState, Player, StoredBall } from '../model/state'
import { FRAMES } from '../model/variants'

/** A copy with one more item. A loop into a sized array is several times as fast as a spread or `concat`. */
function appended<T>(items: readonly T[], item: T): T[] {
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
export function ballsIn({ frames, current }: Player, frame: number): readonly StoredBall[] {
  return frame < frames.length ? frames[frame]! : frame === frames.length ? current : []
}

/** The first player in the earliest unfinished frame. */
export function firstUp(players: readonly Player[]): number | null {
  let up: number | null = null
  let earliest = FRAMES
  for (let index = 0; index < players.length; index++) {
    const frame = players[index]!.frames.length
    if (frame < earliest) {
      up = index
      earliest = frame
    }
  }
  return up
}

/** The game with one player's card replaced. */
export function withPlayer(state: BowlingState, index: number, player: Player): BowlingState {
  const players = state.players.slice()
  const frame = players[index]!.frames.length
  players[index] = player
  let { turn } = state
  if (player.frames.length !== frame) {
    // Play in order needs no search, so that a ball costs about the same however many are playing.
    const passesOn = index === turn && player.frames.length > frame && players[index + 1]?.frames.length === frame
    turn = passesOn ? index + 1 : firstUp(players)
  }
  return copyState(state, players, turn)
}

export function defaultName(index: number): string {
  return `Player ${index + 1}`
}

export function newPlayer(name: string, handicap = 0): Player {
  return { name, handicap, frames: [], current: [] }
}
