/**
 * A computer opponent for any game, your own included. It needs no knowledge of the game, and cannot cheat.
 *
 * @module @parlor/core/bots
 */
export { type BotSettings, chooseAction } from './choose-action'
