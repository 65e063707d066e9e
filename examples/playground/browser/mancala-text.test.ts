import { formatGame } from '@parlor/mancala'
import { bestMove } from '@parlor/mancala/ai'
import * as togyzkumalak from '@parlor/mancala/togyzkumalak'
import { expect, it } from 'vitest'
import { button, dialog, field, loadRecord, says, sees, shownRecord } from './controls'
import { COLLECTION, finishedGame } from './scenes/mancala'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const pit = (page, index) => page.locator(`[data-pit="${index}"]`)
const box = (page) => dialog(page).getByRole('textbox')

async function open(page, text) {
  await button(page, 'Game text').click()
  await box(page).fill(text)
  await button(page, 'Open').click()
}

it('opens New game and Game text while watching, and does not resign the hidden game', async () => {
  const page = await visit('mancala')
  await open(page, '1. C c 2. F b')
  await button(page, 'Watch').click()
  await button(page, 'Resign').click({ force: true })
  expect((await shownRecord(page)).actions).toHaveLength(4)
  await button(page, 'Game text').click()
  expect(await box(page).inputValue()).toContain('2. F b *')
  await button(page, 'Cancel').click()
  await button(page, 'New game').click()
  await button(page, 'Start').click()
  await says(page, 'South to move')
  expect(await page.getByRole('slider').count()).toBe(0)
})

it('keeps who plays a seat apart from their name', async () => {
  const page = await visit('mancala', { frozen: true })
  await field(page, 'Opponent').selectOption('person')
  await pit(page, 3).click()
  const record = await shownRecord(page)
  expect(JSON.stringify(record)).not.toContain('Computer')
  await field(page, 'Opponent').selectOption('easy')
  await loadRecord(page, record)
  await says(page, 'North to move')
  await open(page, '[North "Computer"] 1. C')
  await says(page, 'Computer to move')
  expect(await field(page, 'Opponent').inputValue()).toBe('person')
})

it.each([
  ['person', 'North to move'],
  ['hard', 'Computer is thinking'],
])('opens a stored game whose second seat is named Computer, against %s', async (opponent, status) => {
  const mancala = {
    game: 'mancala',
    version: 1,
    options: { players: ['Cy', 'Computer'] },
    actions: [{ type: 'sow', pit: 3 }],
  }
  const page = await visit('mancala', { frozen: true, saved: { mancala, 'mancala.notes': { opponent } } })
  await says(page, status)
})

it('opens the first game again after a reload', async () => {
  const page = await visit('mancala', { frozen: true })
  await pit(page, 0).click()
  await page.reload()
  await says(page, 'South to move')
  expect((await shownRecord(page)).actions).toEqual([{ type: 'sow', pit: 0 }])
})

it('keeps the size of a game from text for a rematch', async () => {
  const page = await visit('mancala')
  await open(
    page,
    formatGame({ game: 'mancala', version: 1, options: { stonesPerPit: 4 }, actions: [{ type: 'sow', pit: 0 }] }),
  )
  await button(page, 'New game').click()
  await button(page, 'Start').click()
  await expect.poll(() => shownRecord(page)).toMatchObject({ options: { stonesPerPit: 4 }, actions: [] })
})

it('offers the games of a collection, and keeps the tags and the agreed draw of the one that is opened', async () => {
  const page = await visit('mancala')
  await open(page, COLLECTION)
  await sees(dialog(page), /1 more could not be read.*Line 5, column 6/)
  await field(page, 'Choose among its 2 games').selectOption({ label: '2. Ama – Esi, 3 moves, 1/2-1/2, Final' })
  await button(page, 'Open').click()
  await page.reload()
  await says(page, /A draw.*agreed/)
  expect(await page.locator('.pit[aria-disabled="false"]').count()).toBe(0)
  await button(page, 'Game text').click()
  expect(await box(page).inputValue()).toMatch(/Event "Final".*2\. B 1\/2-1\/2/s)
  await button(page, 'Cancel').click()

  await button(page, 'Undo').click()
  await pit(page, 2).click()
  await says(page, 'Esi to move')
  await button(page, 'Game text').click()
  expect(await box(page).inputValue()).toMatch(/Event "Final".*2\. C \*/s)
})

it('shows in the text a reply that is made behind it', async () => {
  const page = await visit('mancala', { frozen: true })
  await pit(page, 3).click()
  await button(page, 'Game text').click()
  await expect.poll(() => page.clock.runFor(600).then(() => box(page).inputValue())).toMatch(/1\. D [a-f]/)
})

it("numbers Togyzkumalak's pits from 1 to 9 in each row, and tells of a tuzdyk", async () => {
  const page = await visit('mancala')
  await open(page, '1. 76(10) 98 2. 89(12)')
  expect((await page.locator('.pit small').allTextContents()).join('')).toBe('123456789123456789')
  await pit(page, 16).click()
  await says(page, 'from pit 7, made pit 7 a tuzdyk and captured 3.')
})

it('reviews in whole stones', async () => {
  const store = togyzkumalak.createStore(togyzkumalak.engine)
  for (let state = store.getState(); state.ply < 16; state = store.getState()) {
    store.dispatch(state.turn === 0 ? togyzkumalak.legalActions(state)[0] : bestMove(state, { depth: 2 }).action)
  }
  store.dispatch({ type: 'resign', player: 0 })
  for (const mancala of [store.save(), finishedGame()]) {
    const review = (await visit('mancala', { saved: { mancala } })).getByRole('region', { name: 'Review' })
    await sees(review, /sowed pit \w, which gave away (about )?\d+ stones?\. Pit \w was better/)
    expect(await review.innerText()).not.toMatch(/\d\.\d/)
  }
})
