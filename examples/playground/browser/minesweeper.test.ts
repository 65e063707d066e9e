import { expect, it } from 'vitest'
import { button, dialog, field, figure, says, sees, shownRecord, tabTo } from './controls'
import { ORIGINS, setUpVisits } from './visit'

const visit = setUpVisits()
const layout = ['....', '....', '.*.*', '....']
const saved = { minesweeper: { game: 'minesweeper', version: 1, options: { layout }, actions: [] } }
const cell = (page, row, col) => page.locator(`#cell-${row}-${col}`)
const shows = (page, row, col, what) =>
  cell(page, row, col)
    .and(page.locator(`[data-cell="${what}"]`))
    .waitFor()

async function custom(page, ...values) {
  if ((await dialog(page).count()) === 0) await button(page, /^Custom/).click()
  for (const [index, label] of ['Rows', 'Columns', 'Mines'].entries()) await field(page, label).fill(`${values[index]}`)
  await button(page, 'Start').click()
}

it.each(ORIGINS)('is won from $origin by click, right-click, chord and hint, across a reload', async ({ fromDisk }) => {
  const page = await visit('minesweeper', { saved, fromDisk, frozen: true })
  await cell(page, 0, 0).click()
  await page.clock.runFor(5000)
  await cell(page, 2, 1).click({ button: 'right' })
  await sees(figure(page, 'Time'), '0:05')

  await page.reload()
  await sees(figure(page, 'Mines left'), /^1$/)
  await page.clock.runFor(2000)
  await sees(figure(page, 'Time'), '0:07')
  await cell(page, 1, 1).click()
  await shows(page, 2, 2, 2)
  await cell(page, 2, 0).click()
  await cell(page, 3, 1).click()
  await button(page, 'Hint').click()
  await says(page, 'Dig at row 4, column 4')
  await cell(page, 3, 3).click()
  await says(page, 'Cleared in 0:07')
})

it('is lost on a mine, and restarts', async () => {
  const page = await visit('minesweeper', { saved })
  await cell(page, 2, 1).click()
  await says(page, 'You hit a mine')
  await shows(page, 2, 3, 'mine')
  await button(page, /^Expert/).click()
  await sees(figure(page, 'Mines left'), '99')
  await cell(page, 8, 8).click()
  await shows(page, 8, 8, 0)
  await button(page, 'Restart').click()
  await says(page, 'Dig anywhere')
  expect(await page.locator('[data-cell="hidden"]').count()).toBe(480)
})

it('clears a no-guess board by keyboard alone, on hints that are all proofs', async () => {
  const page = await visit('minesweeper')
  await tabTo(page, field(page, 'No-guess boards'))
  await page.keyboard.press('Space')
  await tabTo(page, page.getByRole('grid'), 'Shift+Tab')
  for (const key of ['End', 'f', 'Home', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key)
  await shows(page, 1, 1, 0)
  await shows(page, 0, 8, 'flag')
  expect((await shownRecord(page)).options.layout).toBe('hidden during play')

  const status = page.getByRole('status')
  while (!(await status.textContent()).includes('Cleared')) {
    await page.keyboard.press('h')
    await page.locator('.active[data-highlight="target"]').waitFor()
    const advice = await status.textContent()
    expect(advice).not.toContain('risk')
    await page.keyboard.press(advice.startsWith('Take the flag') ? 'f' : 'Enter')
  }
  await page.getByText('Every dig was safe.').waitFor()
})

it('highlights a hint’s clues, and lays the odds over the board', async () => {
  const page = await visit('minesweeper', { saved })
  await cell(page, 1, 0).click()
  await field(page, 'Mine probabilities').check()
  await sees(cell(page, 0, 0), '20')
  await sees(cell(page, 3, 3), '10')
  await cell(page, 0, 0).click()
  await sees(cell(page, 2, 2), /^0$/)
  await button(page, 'Hint').click()
  await page.locator('.open[data-highlight="clue"]').first().waitFor()
  expect(await page.locator('[data-highlight="target"]').getAttribute('data-risk')).toBe('0')
})

it('flags once on a long press, and digs on a tap', async () => {
  const page = await visit('minesweeper', { saved, frozen: true, hasTouch: true })
  const session = await page.context().newCDPSession(page)
  const { x, y } = await cell(page, 2, 1).boundingBox()
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 9, y: y + 9 }] })
  await expect.poll(() => page.clock.runFor(500).then(() => cell(page, 2, 1).getAttribute('data-cell'))).toBe('flag')
  // Android follows a long press with a context menu.
  await cell(page, 2, 1).dispatchEvent('contextmenu')
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await cell(page, 1, 0).tap()
  await shows(page, 1, 0, 1)
  expect((await shownRecord(page)).actions.map(({ type }) => type)).toEqual(['flag', 'reveal'])
})

it('shows each fault of a custom board at its own field', async () => {
  const page = await visit('minesweeper')
  const faults = () =>
    dialog(page)
      .getByRole('textbox')
      .evaluateAll((inputs) =>
        inputs.map((input) => document.getElementById(input.getAttribute('aria-describedby'))?.textContent),
      )
  await custom(page, 0, 1001, '2.5')
  expect(await faults()).toEqual([/^Rows.*got 0/, /1,?001/, /^Mines.*2\.5/].map((text) => expect.stringMatching(text)))
  await custom(page, '', 5, 20)
  expect(await faults()).toEqual([expect.stringMatching(/^Rows/), undefined, undefined])
  await custom(page, 4, 5, 20)
  expect(await faults()).toEqual([undefined, undefined, expect.stringMatching(/at most 19/)])
  await custom(page, 4, 5, 19)
  await cell(page, 3, 4).click()
  await says(page, 'Cleared')
})

it('draws only the part of a million cells that is in sight', async () => {
  const page = await visit('minesweeper')
  await custom(page, 1000, 1000, 200_000)
  await cell(page, 0, 0).click()
  await page.keyboard.press('End')
  await page.keyboard.press('PageDown')
  await page.keyboard.press('f')
  await shows(page, 10, 999, 'flag')
  expect(await page.getByRole('gridcell').count()).toBeLessThan(2000)
})

it('stays usable while a no-guess board is made, and drops it on a restart', async () => {
  const page = await visit('minesweeper', {
    saved: { 'minesweeper.no-guess': 'true' },
    // A worker that is never asked stands for one that is still at work.
    before: () => {
      Worker.prototype.postMessage = () => {}
    },
  })
  const started = page.waitForEvent('worker')
  await cell(page, 4, 4).click()
  await says(page, 'Making a board')
  const stopped = (await started).waitForEvent('close')
  await button(page, 'Restart').click()
  await says(page, 'Dig anywhere')
  await stopped
})

it('says so when a board cannot be had without a guess, and plays on without', async () => {
  const page = await visit('minesweeper', { saved: { 'minesweeper.no-guess': 'true' } })
  await custom(page, 2, 2, 2)
  await cell(page, 0, 0).click()
  await says(page, 'No board without a guess was found')
  await field(page, 'No-guess boards').uncheck()
  await cell(page, 0, 0).click()
  await says(page, '1 safe cell to go')
})
