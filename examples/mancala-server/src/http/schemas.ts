/** The wire format. These validate requests and make the OpenAPI document. They check shapes; the engine judges values. */
import { z } from '@hono/zod-openapi'

// A union, because the document's generator keeps only the first value of `z.literal([1, 2])`.
const Player = z.object({ name: z.string(), position: z.union([z.literal(1), z.literal(2)]) }).openapi('Player')
const playerOrNull = (description: string): z.ZodType<Player | null> =>
  z.union([Player, z.null()]).describe(description)

const winner = playerOrNull('Null during play, and in a draw.')
const nextPlayer = playerOrNull('Null once the game is over.')
const ply = z.int().describe('How many moves have been made.')

export const GameId = z.object({ id: z.string().describe('24 hex digits. Whoever knows it can move in the game.') })

export const NewGame = z
  .strictObject({
    player_a: z.string().describe('The name of the player in position 1, who moves first.'),
    player_b: z.string().describe('The name of the player in position 2.'),
    variant: z.string().optional().describe('"kalah" (the default) or "oware".'),
    stones_per_pit: z.int().optional().describe('6 in Kalah and 4 in Oware by default.'),
    rules: z
      .strictObject({
        emptyCapture: z.boolean().optional().describe('Kalah: capture even when the opposite pit is empty.'),
        end: z.string().optional().describe('Kalah: "either-side" (the default) or "no-move".'),
        leftovers: z.string().optional().describe('Kalah: "owner" (the default), "finisher" or "uncounted".'),
        grandSlam: z.string().optional().describe('Oware: "no-capture" (the default), "capture" or "illegal".'),
      })
      .optional(),
  })
  .openapi('NewGame', { example: { player_a: 'Ann', player_b: 'Bo' } })

export const NewMove = z
  .strictObject({
    pit: z.int().describe('An index into pits.'),
    ply: z.int().optional().describe('The ply that the move answers. With it, a repeated or stale request is refused.'),
  })
  .openapi('NewMove', { example: { pit: 5, ply: 0 } })

export const GameReply = z
  .object({
    id: z.string(),
    players: z.array(Player),
    state: z.enum(['STARTED', 'FINISHED']),
    pits: z.array(z.int()).describe('Position 1 has pits 0–5 and store 6; position 2 has pits 7–12 and store 13.'),
    next_player: nextPlayer,
    winner,
    ply,
    variant: z.string(),
  })
  .openapi('Game')

export const MovesReply = z
  .object({ moves: z.array(z.object({ pit: z.int(), stones_available: z.int() })), player: nextPlayer })
  .openapi('Moves')

export const MoveReply = z
  .object({
    winner,
    play_again: z.boolean().describe('Whether the move earned another turn.'),
    next_player: nextPlayer,
    ply,
  })
  .openapi('MoveResult')

export const HealthReply = z.object({ status: z.literal('ok') }).openapi('Health')

export const Problem = z
  .object({
    type: z.literal('about:blank'),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('What to branch on, such as "illegal-move".'),
    message: z.string().describe('What is wrong, and what would be right.'),
    detail: z.string().describe('The message again, under its name in RFC 9457.'),
    path: z.string().optional().describe('The field of the request that is at fault.'),
    reason: z.string().optional().describe('A fixed name for the cause, such as "empty-pit", to translate by.'),
    params: z.record(z.string(), z.unknown()).optional().describe('Every figure, label and name in the message.'),
  })
  .openapi('Problem')

export type Player = z.infer<typeof Player>
export type NewGame = z.infer<typeof NewGame>
export type GameReply = z.infer<typeof GameReply>
export type MovesReply = z.infer<typeof MovesReply>
export type MoveReply = z.infer<typeof MoveReply>
export type Problem = z.infer<typeof Problem>
