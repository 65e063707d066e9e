import { createGame, engine, legalPits, replay, sow } from '@parlor/mancala'
import { expect, it } from 'vitest'
import { button, dialog, field, says, shownRecord, tabTo } from './controls'
import { ORIGINS, setUpVisits } from './visit'

const visit = setUpVisits()
const pit = (page, index) => page.locator(`[data-pit="${index}"]`)
const pits = async (page) => (await page.locator('.pit b').allTextContents()).map(Number)
const marked = (page) => page.locator('.pit[aria-disabled="false"]')
const current = async (page) => replay(engine, await shownRecord(page))

/** Runs the page's clock until the computer has moved. Returns whether the game goes on. */
async function myTurn(page) {
  const status = () => page.clock.runFor(500).then(() => page.getByRole('status').textContent())
  await expect.poll(status, { interval: 10 }).not.toMatch(/thinking/)
  return (await marked(page).count()) > 0
}

it.each(ORIGINS)('plays the computer to the end from $origin, across a reload', async ({ fromDisk }) => {
  const page = await visit('mancala', { fromDisk, frozen: true })
  await button(page, 'New game').click()
  await field(dialog(page), 'Opponent').selectOption('expert')
  await field(page, 'First player').fill('Ann')
  await field(page, 'Stones a pit').fill('3')
  await button(page, 'Start').click()
  await pit(page, 0).click()
  await says(page, 'Computer is thinking')
  await page.reload()
  expect(await field(page, 'Opponent').inputValue()).toBe('expert')
  while (await myTurn(page)) await marked(page).first().click()

  const game = await current(page)
  expect(game.outcome.winner).toBe(1)
  await says(page, `Computer wins, ${game.outcome.scores[1]}–${game.outcome.scores[0]}`)
  expect(await pits(page)).toEqual(game.pits)
  // One for all of the computer's moves, and one for the review.
  await expect.poll(() => page.workers().length).toBe(2)
})

it('answers at each level, and undoes and redoes a move with its reply', async () => {
  const page = await visit('mancala', { frozen: true })
  for (const level of ['easy', 'medium', 'hard']) {
    await field(page, 'Opponent').selectOption(level)
    await pit(page, 2).click()
    await myTurn(page)
    const after = await current(page)
    expect(after.ply).toBeGreaterThan(1)
    await button(page, 'Undo').click()
    expect(await pits(page)).toEqual(createGame().pits)
    await button(page, 'Redo').click()
    expect(await pits(page)).toEqual(after.pits)
    await button(page, 'Undo').click()
  }
  await button(page, 'Resign').click()
  await says(page, /Computer wins.*resigned/)
})

it('plays Oware between two people by keyboard alone, marking just the legal pits', async () => {
  const page = await visit('mancala')
  await tabTo(page, button(page, 'New game'))
  for (const key of ['Enter', 'ArrowDown', 'Tab', 'Home', 'Tab']) await page.keyboard.press(key)
  await page.keyboard.type('Ama')
  for (const text of ['Kofi', '4', '2']) {
    await page.keyboard.press('Tab')
    await page.keyboard.type(text)
  }
  await page.keyboard.press('Enter')
  await says(page, 'Ama to move')

  let game = createGame({ variant: 'oware', players: ['Ama', 'Kofi'], pitsPerSide: 4, stonesPerPit: 2 })
  let last = Infinity
  while (!game.outcome) {
    expect(await marked(page).evaluateAll((all) => all.map(({ dataset }) => Number(dataset.pit)))).toEqual(
      legalPits(game),
    )
    const next = legalPits(game).at(-1)
    await tabTo(page, pit(page, next), next > last ? 'Tab' : 'Shift+Tab')
    await page.keyboard.press('Enter')
    game = sow(game, next)
    last = next
  }
  await says(page, 'Ama wins, 10–6')
  expect(await current(page)).toEqual(game)
})

it('animates a sowing and its capture stone by stone, and an undo cuts that short', async () => {
  const start = [2, 0, 0, 1, 0, 1, 5, 1, 1, 0]
  const saved = { mancala: createGame({ position: { pits: start, turn: 0 } }), 'mancala.opponent': 'person' }
  const page = await visit('mancala', { saved, frozen: true, reducedMotion: 'no-preference' })
  await pit(page, 0).click()
  expect(await marked(page).count()).toBe(0)
  const boards = []
  for (;;) {
    const board = (await pits(page)).join('')
    if (board !== boards.at(-1)) boards.push(board)
    if ((await page.locator('.hand').count()) === 0) break
    await page.clock.runFor(100)
  }
  expect(boards[0]).toBe('0001015110')
  expect(boards).toContain('0101015110')
  expect(boards).toContain('0101110110')
  await says(page, 'sowed 2 stones from pit A and captured 6')
  expect(await pits(page)).toEqual([0, 1, 0, 1, 6, 1, 0, 1, 1, 0])

  await pit(page, 5).click()
  await page.locator('.hand').waitFor()
  await button(page, 'Undo').click()
  expect(await page.locator('.hand').count()).toBe(0)
  expect(await pits(page)).toEqual([0, 1, 0, 1, 6, 1, 0, 1, 1, 0])
})
