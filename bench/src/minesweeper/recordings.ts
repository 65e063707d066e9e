import { createGame } from '@parlor/minesweeper'
import { zini } from '@parlor/minesweeper/replays'
import type { Script, ScriptEvent } from '../../../packages/minesweeper/src/testing/replay-files'

const BUTTONS = { reveal: 'l', flag: 'r', chord: 'm' } as const

/** A won expert game of 100 seconds with this many mouse events, in which the pointer glides from click to click. */
export function expertRecording(count: number): Script {
  const game = createGame({ level: 'expert', seed: 1, start: { row: 8, col: 15 } })
  const { actions } = zini(game)
  const events: ScriptEvent[] = []
  const add = (kind: string, x: number, y: number): void =>
    void events.push([kind, 10 * Math.floor((10_000 * events.length) / count), Math.round(x), Math.round(y)])

  actions.forEach(({ type, row, col }, index) => {
    const [x, y] = [col * 16 + 8, row * 16 + 8]
    const [, , fromX, fromY] = events.at(-1) ?? ['', 0, x, y]
    const moves = index === 0 ? 0 : Math.round((count * (index + 1)) / actions.length) - events.length - 2
    for (let step = 1; step <= moves; step++)
      add('mv', fromX + ((x - fromX) * step) / moves, fromY + ((y - fromY) * step) / moves)
    add(`${BUTTONS[type]}c`, x, y)
    add(`${BUTTONS[type]}r`, x, y)
  })
  return { layout: game.layout!, events, name: 'Ann' }
}
