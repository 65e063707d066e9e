import { refusal } from '@parlor/testing'
import { expect } from 'vitest'
import type { MinesweeperAction, MinesweeperOptions, MinesweeperRecord } from '../index'
import { parseReplay } from '../replays/index'
import { clickEvents, type Script } from './replay-files'

/** A board of 16 by 30 that is clear but for two mines. Its top left cell shows 1. */
export const FIELD = ['.'.repeat(30), `.*${'.'.repeat(28)}`, ...Array(13).fill('.'.repeat(30)), `${'.'.repeat(28)}*.`]

/** A game that is lost after 3.5 s, with a click of each button, and moves both small and large. */
export const GAME: Script = {
  layout: FIELD,
  name: 'Ann',
  events: [
    ...clickEvents('l', 0, 0, 0),
    ['mv', 30, 15, 0],
    ['mv', 40, 7, 7],
    ['mv', 50, 300, 270],
    ...clickEvents('r', 1, 1, 1000),
    ...clickEvents('m', 0, 0, 2340),
    ...clickEvents('l', 15, 28, 3500),
  ],
}

/** Actions from words such as `reveal 0 2`, or with a time `reveal 0 2 1500`. */
export function actionsOf(...clicks: string[]): MinesweeperAction[] {
  return clicks.map((click) => {
    const [type, row, col, at] = click.split(' ')
    return { type, row: Number(row), col: Number(col), ...(at && { at: Number(at) }) } as MinesweeperAction
  })
}

/** What {@link GAME} comes to. */
export const GAME_ACTIONS = actionsOf('reveal 0 0 20', 'flag 1 1 1000', 'chord 0 0 2360', 'reveal 15 28 3520')

/** The record of some clicks, given as for {@link actionsOf}. */
export function recordOf(options: MinesweeperOptions, ...clicks: string[]): MinesweeperRecord {
  return { game: 'minesweeper', version: 1, options, actions: actionsOf(...clicks) }
}

/** The actions of a replay. */
export function actionsIn(input: Uint8Array | string): readonly MinesweeperAction[] {
  return parseReplay(input).record.actions
}

/** Expects a replay to be `invalid-notation`, with a message like this. */
export function expectUnreadable(input: unknown, message: RegExp): void {
  expect(refusal(() => parseReplay(input as string))).toEqual({
    code: 'invalid-notation',
    message: expect.stringMatching(message),
  })
}

/** A copy of some bytes with one of them changed. */
export function patched(bytes: Uint8Array, offset: number, value: number): Uint8Array {
  return bytes.map((byte, index) => (index === offset ? value : byte))
}
