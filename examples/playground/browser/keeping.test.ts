import { readFile } from 'node:fs/promises'
import { expect, it } from 'vitest'
import { button, dialog, isOnScreen, loadRecord, PHONES, says, sees, shownRecord } from './controls'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const bowled = (name, ...balls) => ({
  game: 'bowling',
  version: 1,
  options: { players: [name] },
  actions: balls.map((pins) => ({ type: 'roll', pins })),
})

const played = (game, options, action) => ({ game, version: 1, options, actions: [action] })

async function secondTab(page) {
  const other = await page.context().newPage()
  await other.goto(page.url())
  return other
}

it('brings back a replaced game, after a reload too, and shelves the one in its place', async () => {
  const page = await visit('bowling', { saved: { bowling: bowled('Cy', 7) } })
  expect(await button(page, 'Bring back').count()).toBe(0)
  await loadRecord(page, bowled('Di', 1, 2))
  await says(page, 'Di to bowl')
  await page.reload()
  for (const wanted of [bowled('Cy', 7), bowled('Di', 1, 2)]) {
    await button(page, 'Bring back').click()
    expect(await dialog(page).getByRole('radio').count()).toBe(1)
    await button(page, 'Bring it back').click()
    await expect.poll(() => shownRecord(page)).toEqual(wanted)
  }
})

it.each([
  ['bowling', 'Cy (9) In play, 2 moves.', bowled('Cy', 7, 2)],
  [
    'minesweeper',
    '4×1, 1 mine In play, 1 move.',
    played('minesweeper', { layout: ['..*.'] }, { type: 'reveal', row: 0, col: 0 }),
  ],
  ['whack-a-mole', '0 points In play, 0 moves.', played('whack-a-mole', { seed: 1 }, { type: 'tick', at: 5 })],
  ['mancala', 'Kalah: South (1), Computer (0) In play, 1 move.', played('mancala', {}, { type: 'sow', pit: 0 })],
])('tells a replaced game of %s by its title', async (game, words, record) => {
  const page = await visit(game, { saved: { [game]: record } })
  await loadRecord(page, { ...record, actions: [] })
  await button(page, 'Bring back').click()
  await sees(dialog(page), words)
})

it('brings back a board that the button of its own level replaced', async () => {
  const minesweeper = played('minesweeper', { level: 'beginner', seed: 1 }, { type: 'reveal', row: 0, col: 0 })
  const page = await visit('minesweeper', { saved: { minesweeper } })
  await button(page, /^Beginner/).click()
  await says(page, 'Dig anywhere')
  await button(page, 'Bring back').click()
  await button(page, 'Bring it back').click()
  await expect.poll(() => shownRecord(page)).toEqual(minesweeper)
})

it('keeps ten replaced games, and lets a finished one go first', async () => {
  const shelf = Array.from({ length: 10 }, (_, at) => ({
    record: bowled(`Old ${at}`, 1),
    notes: {},
    at,
    over: at === 4,
  }))
  const page = await visit('bowling', { saved: { bowling: bowled('Cy', 7), 'bowling.replaced': [...shelf, null, 7] } })
  await loadRecord(page, bowled('Di'))
  const kept = await page.evaluate(() => JSON.parse(localStorage.getItem('parlor.bowling.replaced')))
  expect(kept.map(({ record }) => record.options.players[0])).toEqual([
    'Cy',
    ...[0, 1, 2, 3, 5, 6, 7, 8, 9].map((n) => `Old ${n}`),
  ])
})

it('keeps two tabs in step, in both directions', async () => {
  const page = await visit('bowling', { saved: { bowling: bowled('Cy', 7) } })
  const other = await secondTab(page)
  await button(other, '2').click()
  await expect.poll(() => shownRecord(page)).toEqual(bowled('Cy', 7, 2))
  await button(page, '4').click()
  await expect.poll(() => shownRecord(other)).toEqual(bowled('Cy', 7, 2, 4))
  await loadRecord(other, bowled('Di'))
  await says(page, 'Di to bowl')
  await button(page, 'Use the dark theme').click()
  await button(other, 'Use the light theme').waitFor()
})

it('does not bury a game that it was never told of', async () => {
  const page = await visit('bowling', { saved: { bowling: bowled('Cy', 7) } })
  // A page hears nothing of its own writes, like one that was asleep. This click comes with no press to wake it.
  await page.evaluate((text) => localStorage.setItem('parlor.bowling', text), JSON.stringify(bowled('Di', 9)))
  await button(page, '2').dispatchEvent('click')
  await button(page, 'Bring back').click()
  await button(page, 'Bring it back').click()
  await expect.poll(() => shownRecord(page)).toEqual(bowled('Di', 9))
})

it('offers the record when a screen fails, and leaves the site up', async () => {
  const page = await visit('bowling', { saved: { bowling: bowled('Cy', 7) }, expected: /Broken on purpose/ })
  await page.evaluate(() => {
    // The screen's log of events needs this, and the record's panel does not.
    window.mend = Object.assign.bind(null, Object, { fromEntries: Object.fromEntries })
    Object.fromEntries = () => {
      throw new Error('Broken on purpose')
    }
  })
  await button(page, '2').click()
  await sees(page.getByRole('alert'), 'your game is safe')
  expect(await shownRecord(page)).toEqual(bowled('Cy', 7, 2))
  expect(await page.getByRole('navigation').isVisible()).toBe(true)
  await page.evaluate(() => void window.mend())
  await button(page, 'Undo the last move').click()
  await says(page, 'Cy to bowl')
  expect(await shownRecord(page)).toEqual(bowled('Cy', 7))
})

it('offers a copy of a damaged save', async () => {
  const page = await visit('bowling', { saved: { bowling: '{"game":"bowl' } })
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Keep a copy').click()])
  expect(await readFile(await download.path(), 'utf8')).toBe('{"game":"bowl')
})

it.each(PHONES)('shows that a game is not being saved without scrolling, at $width×$height', async (viewport) => {
  const before = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full.', 'QuotaExceededError')
    }
  }
  const page = await visit('bowling', { viewport, before })
  await button(page, '7').click()
  await page.evaluate(() => scrollBy(0, 300))
  expect(await isOnScreen(page.getByRole('alert'))).toBe(true)
})

it('undoes and redoes by keyboard, but not while a form is open', async () => {
  const page = await visit('bowling', { saved: { bowling: bowled('Cy', 7, 2) } })
  const balls = async () => (await shownRecord(page)).actions.length
  for (const [keys, wanted] of [
    ['Control+z', 1],
    ['Meta+z', 0],
    ['Control+Shift+Z', 1],
    ['Control+y', 2],
  ]) {
    await page.keyboard.press(keys)
    await expect.poll(balls).toBe(wanted)
  }
  await button(page, 'Load').click()
  await page.keyboard.press('Control+z')
  await button(page, 'Cancel').click()
  expect(await balls()).toBe(2)
})

it.each([
  ['bowling', ['New game', 'Start'], '.keypad'],
  ['minesweeper', [/^Today/], '.minefield'],
  ['mancala', ['New game', 'Start'], '.board'],
])('brings a new game of %s into sight on a phone', async (game, presses, board) => {
  for (const viewport of PHONES) {
    const page = await visit(game, { viewport })
    for (const name of presses) await button(page, name).click()
    await expect.poll(() => isOnScreen(page.locator(board))).toBe(true)
  }
})
