import type { MoveRefusal } from '@parlor/core'
import { type Refuser, refuser } from '@parlor/core/internal'

/**
 * Every way in which a move of Kalah, Oware or Togyzkumalak is refused. In `params`, `pit` is the action's index,
 * `label` is the pit as `toText` labels it, `name` is the player to move, and `owner` is whose the pit is.
 */
export type MancalaRefusal = MoveRefusal<{
  'empty-pit': { pit: number; label: string }
  'opponents-pit': { pit: number; label: string; owner: string; name: string }
  store: { pit: number; owner: string }
  'off-board': { name: string; first: string; last: string }
  'must-feed': { pit: number; label: string; opponent: string; choices: string[] }
  'grand-slam': { pit: number; label: string; opponent: string }
  tuzdyk: { pit: number; label: string; owner: string }
  'out-of-turn': { name: string }
  'stale-move': { moveNumber: number; currentMoveNumber: number }
  'no-such-player': { got: number }
}>

export const refuseMove: Refuser<MancalaRefusal> = /* @__PURE__ */ refuser<MancalaRefusal>({
  'empty-pit': ({ label }) => `Pit ${label} is empty.`,
  'opponents-pit': ({ label, owner, name }) => `Pit ${label} is ${owner}'s, and it is ${name}'s turn.`,
  store: ({ owner }) => `That is ${owner}'s store, which is never sown.`,
  'off-board': ({ name, first, last }) => `There is no such pit. ${name}'s are ${first} to ${last}.`,
  'must-feed': ({ label, opponent, choices }) =>
    `Pit ${label} does not reach ${opponent}'s empty row, which must be fed. Sow ${choices.join(' or ')}.`,
  'grand-slam': ({ label, opponent }) => `Pit ${label} would capture ${opponent}'s whole row, which is not allowed.`,
  tuzdyk: ({ label, owner }) => `Pit ${label} is ${owner}'s tuzdyk.`,
  'out-of-turn': ({ name }) => `It is ${name}'s turn.`,
  'stale-move': ({ moveNumber, currentMoveNumber }) =>
    `This was sent as move ${moveNumber}, but the game is at move ${currentMoveNumber}.`,
  'no-such-player': ({ got }) => `There is no player ${got}; the players are 0 and 1.`,
})
