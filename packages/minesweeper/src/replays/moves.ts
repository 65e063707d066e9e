import type { MinesweeperAction } from '../model/actions'
import type { MinesweeperState } from '../model/state'
import { chording } from '../play/chord'
import { flagging } from '../play/flag'
import { revealing } from '../play/reveal'

const MOVES = { reveal: revealing, flag: flagging, chord: chording }

/** Plays an action that is known to be well formed and on the board, in a game that is not over. */
export function playTrusted(state: MinesweeperState, action: MinesweeperAction): MinesweeperState {
  return MOVES[action.type].play(state, action)
}
