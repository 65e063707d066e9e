import { createGame, reveal } from '@parlor/minesweeper'
import { formatReplay } from '@parlor/minesweeper/replays'
import { describe, expect, it } from 'vitest'
import { button, dialog, dropFile, field, figure, isOnScreen, PHONES, says, sees, shownRecord } from './controls'
import { blunder } from './scenes/minesweeper'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const cell = (page, row, col) => page.locator(`#cell-${row}-${col}`)
const looks = (page) =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell).join())
const playing = (layout) => ({ minesweeper: { game: 'minesweeper', version: 1, options: { layout }, actions: [] } })

describe('the timer', () => {
  const hide = (page, hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, hidden)

  it('keeps its time across a reload, another game and a restart that is taken back, and stops while hidden', async () => {
    const page = await visit('minesweeper', { saved: playing(['..*.']), frozen: true })
    const go = (title) => page.getByRole('navigation').getByRole('link', { name: title }).click()
    await cell(page, 0, 0).click()
    await page.clock.runFor(7000)
    await page.reload()
    await sees(figure(page, 'Time'), '0:07')
    await page.clock.runFor(4000)
    await go('Bowling')
    await says(page, 'to bowl')
    await page.clock.runFor(60_000)
    await go('Minesweeper')
    await sees(figure(page, 'Time'), '0:11')
    await hide(page, true)
    await page.clock.runFor(60_000)
    await hide(page, false)
    await page.clock.runFor(14_000)
    await button(page, 'Restart').click()
    await page.clock.runFor(9000)
    await button(page, 'Bring back').click()
    await button(page, 'Bring it back').click()
    await cell(page, 0, 3).click()
    await says(page, 'Cleared in 0:25!')
  })
})

it('keeps the Flag tool, and the place on a large board, across a reload', async () => {
  const page = await visit('minesweeper', {
    saved: {
      minesweeper: {
        game: 'minesweeper',
        version: 1,
        options: { rows: 200, cols: 200, mines: 9000, seed: 1 },
        actions: [],
      },
    },
  })
  await field(page, 'Flag').check()
  await page.getByRole('grid').evaluate((grid) => grid.scrollTo(2600, 2600))
  await cell(page, 102, 102).waitFor()
  await page.reload()
  await cell(page, 102, 102).click()
  expect((await shownRecord(page)).actions).toMatchObject([{ type: 'flag', row: 102, col: 102 }])
})

it('makes the first dig of a no-guess board although a flag was placed meanwhile', async () => {
  const before = () => {
    const { postMessage } = Worker.prototype
    Worker.prototype.postMessage = function (question) {
      window.release = () => postMessage.call(this, question)
    }
  }
  const page = await visit('minesweeper', { saved: { 'minesweeper.no-guess': 'true' }, before })
  await cell(page, 4, 4).click()
  await says(page, 'Making a board')
  for (const place of [4, 0]) await cell(page, place, place).click({ button: 'right' })
  await page.evaluate(() => window.release())
  await says(page, 'to go')
  expect((await shownRecord(page)).actions.map(({ type, row }) => `${type} ${row}`)).toEqual(['flag 0', 'reveal 4'])
})

it('shows no odds before a dig that is promised safe, and gives the risk of a hint once', async () => {
  const page = await visit('minesweeper')
  await field(page, 'Mine probabilities').check()
  await button(page, 'Hint').click()
  await says(page, 'Dig at')
  expect(await page.locator('[data-risk]').count()).toBe(0)

  const guessing = await visit('minesweeper', {
    saved: { minesweeper: reveal(createGame({ layout: ['.*.*..*', '.....*.', '*..*...'] }), { row: 1, col: 1 }) },
  })
  await button(guessing, 'Hint').click()
  await says(guessing, 'Dig at')
  expect((await guessing.getByRole('status').textContent()).match(/%/g)).toHaveLength(1)
})

it('speaks of no size that nobody typed', async () => {
  const page = await visit('minesweeper')
  await button(page, /^Custom/).click()
  for (const [label, text] of Object.entries({ Rows: '', Columns: '5', Mines: '6000' }))
    await field(page, label).fill(text)
  await button(page, 'Start').click()
  expect(await dialog(page).getByRole('alert').allTextContents()).toEqual([expect.stringMatching(/^Rows/)])
})

it.each(PHONES)("has the tools, and a hint's cell and sentence, in sight at $width×$height", async (viewport) => {
  const minesweeper = reveal(createGame({ level: 'expert', seed: 1 }), { row: 14, col: 27 })
  const page = await visit('minesweeper', { viewport, saved: { minesweeper } })
  for (const tool of [field(page, 'Flag'), button(page, 'Hint')]) expect(await isOnScreen(tool)).toBe(true)
  const [hint, restart] = await Promise.all(['Hint', 'Restart'].map((name) => button(page, name).boundingBox()))
  expect(Math.max(Math.abs(hint.y - restart.y) - restart.height, restart.x - hint.x - hint.width)).toBeGreaterThan(24)
  await button(page, 'Hint').click()
  await says(page, 'Dig at')
  const target = page.locator('[data-highlight="target"]')
  for (const part of [target, page.getByRole('status')]) await expect.poll(() => isOnScreen(part)).toBe(true)
  const isUncovered = (square) => {
    const { x, y, width, height } = square.getBoundingClientRect()
    return square.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  }
  expect(await target.evaluate(isUncovered)).toBe(true)
})

it("gives everyone the same board today, another tomorrow, and does not restart today's", async () => {
  const [one, other] = [await visit('minesweeper', { frozen: true }), await visit('minesweeper', { frozen: true })]
  await cell(other, 0, 0).click()
  for (const page of [one, other]) {
    await button(page, /^Today/).click()
    await sees(figure(page, 'Mines left'), '40')
  }
  const board = await looks(one)
  expect([await looks(other), board.includes('0')]).toEqual([board, true])
  await one.clock.runFor(3000)
  await button(one, /^Today/).click()
  await sees(figure(one, 'Time'), '0:03')
  await other.clock.setSystemTime(2 * 86_400_000)
  await other.reload()
  await button(other, /^Today/).click()
  await expect.poll(() => looks(other)).not.toBe(board)
})

it('reviews a lost game on the board, with its figures', async () => {
  const page = await visit('minesweeper', { saved: { minesweeper: blunder, 'minesweeper.notes': { loaded: true } } })
  await sees(page.getByRole('region', { name: 'Review' }), /avoidable.*2 were guesses, 1 needless/)
  const figures = await Promise.all(['3BV/s', 'Clicks', 'Efficiency'].map((label) => figure(page, label).textContent()))
  expect(figures).toEqual(['0.50', '3', '33%'])
  expect(await cell(page, 0, 0).getAttribute('data-highlight')).toBe('guess')
  await button(page, /^Needless/).click()
  await says(page, /A certain mine at row 3, column 3.*was safe/)
  expect(await cell(page, 2, 2).getAttribute('data-cell')).toBe('hidden')
  for (const part of ['clue', 'target']) await page.locator(`[data-highlight="${part}"]`).first().waitFor()
})

it('has no review of a finished state, whose moves are unknown', async () => {
  const minesweeper = reveal(createGame({ layout: ['..*.'], start: { row: 0, col: 0 } }), { row: 0, col: 2 })
  const page = await visit('minesweeper', { saved: { minesweeper } })
  await says(page, 'You hit a mine')
  expect(await page.getByRole('region', { name: 'Review' }).count()).toBe(0)
})

it("takes a replay's first dig for no guess, and leads back from a guess to the replay and the game", async () => {
  const page = await visit('minesweeper')
  await dropFile(page, 'game.rawvf', Buffer.from(formatReplay(blunder)))
  await sees(page.getByRole('region', { name: 'Review' }), 'Of 2 digs, 1 was a needless guess.')
  await button(page, /^Needless/).click()
  await button(page, 'Watch the replay').click()
  await page.getByRole('slider').waitFor()
  await button(page, /^Needless/).click()
  await button(page, 'Back').click()
  await says(page, 'Dig anywhere')
})

it("plays a dropped replay with its pointer, and leaves the player's game alone", async () => {
  const page = await visit('minesweeper', { saved: playing(['..*.']), frozen: true })
  await cell(page, 0, 0).click()
  const mine = await shownRecord(page)
  await dropFile(page, 'notes.txt', Buffer.from('Not a replay.'))
  await dialog(page).getByRole('alert').waitFor()
  expect(await dialog(page).getByRole('button').allTextContents()).toEqual(['OK'])
  await button(page, 'OK').click()

  await dropFile(page, 'game.rawvf', Buffer.from(formatReplay(blunder, { player: '<i>Ann' })))
  await sees(page.locator('h2'), '<i>Ann, 2.00 s')
  await button(page, 'Play').click()
  await page.clock.runFor(2100)
  await page.locator('[data-cell="exploded"]').waitFor()
  const [pointer, square] = await Promise.all(
    [page.locator('.pointer'), cell(page, 2, 2)].map((part) => part.boundingBox()),
  )
  expect(
    Math.hypot(pointer.x + 7 - square.x - square.width / 2, pointer.y + 7 - square.y - square.height / 2),
  ).toBeLessThan(2)
  await button(page, 'Stop watching').click()
  expect(await shownRecord(page)).toEqual(mine)
})

it('shows the probabilities of a pasted position, or why it has none', async () => {
  const page = await visit('minesweeper')
  await page.getByRole('link', { name: 'Paste a position' }).click()
  await field(page, 'Position').fill('?1??')
  await sees(page.getByRole('alert'), /mines/i)
  await field(page, 'Mines in all, unless the text says').fill('1')
  await says(page, '1 safe cell and 0 certain mines')
  expect(await page.getByRole('gridcell').allTextContents()).toEqual(['50', '1', '50', '0'])
})
