/** Translates between the wire format and the engine's words. */
import type { MancalaOptions, Player as Seat } from '@parlor/mancala'
import type { Game } from '../games/games'
import type { GameReply, MoveReply, MovesReply, NewGame, Player } from './schemas'

const WIRE_NAMES = new Map([
  ['players[0]', 'player_a'],
  ['players[1]', 'player_b'],
  ['stonesPerPit', 'stones_per_pit'],
])

/** The request's name for an option of the engine. */
export function wireName(path: string): string {
  return WIRE_NAMES.get(path) ?? path
}

/** The options for a new game. The engine checks their values. */
export function toOptions({ player_a, player_b, variant, stones_per_pit, rules }: NewGame): MancalaOptions {
  return { players: [player_a, player_b], variant, stonesPerPit: stones_per_pit, rules } as MancalaOptions
}

function toPlayer({ players }: Game, seat: Seat): Player {
  return { name: players[seat], position: seat === 0 ? 1 : 2 }
}

function toStanding(game: Game): Pick<GameReply, 'next_player' | 'winner' | 'ply'> {
  const playerAt = (seat: Seat | null): Player | null => (seat === null ? null : toPlayer(game, seat))
  return { next_player: playerAt(game.turn), winner: playerAt(game.outcome?.winner ?? null), ply: game.ply }
}

export function toGameReply(game: Game): GameReply {
  return {
    id: game.id,
    players: [toPlayer(game, 0), toPlayer(game, 1)],
    state: game.status === 'over' ? 'FINISHED' : 'STARTED',
    pits: [...game.pits],
    ...toStanding(game),
    variant: game.variant,
  }
}

export function toMovesReply(game: Game): MovesReply {
  return {
    moves: game.legalPits.map((pit) => ({ pit, stones_available: game.pits[pit]! })),
    player: toStanding(game).next_player,
  }
}

export function toMoveReply(game: Game, playAgain: boolean): MoveReply {
  return { ...toStanding(game), play_again: playAgain }
}
