import { readFile } from 'node:fs/promises'
import { createGame, engine, parseGame, presets, replay, sow } from '@parlor/mancala'
import * as togyzkumalak from '@parlor/mancala/togyzkumalak'
import { expect, it } from 'vitest'
import { button, dialog, field, isOnScreen, loadRecord, PHONES, says, sees, shownRecord } from './controls'
import { finishedGame } from './scenes/mancala'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const pit = (page, index) => page.locator(`[data-pit="${index}"]`)
const pits = async (page) => (await page.locator('.pit b').allTextContents()).map(Number)
const rules = (page) => page.getByRole('region', { name: 'Rules' })
const recordOf = (options, ...sown) => ({
  game: 'mancala',
  version: 1,
  options,
  actions: sown.map((pit) => ({ type: 'sow', pit })),
})
const friends = { mancala: recordOf({ players: ['Ann', 'Bo'] }), 'mancala.opponent': 'person' }

it('does not resign for the next player while stones are in the air', async () => {
  const page = await visit('mancala', { saved: friends, frozen: true, reducedMotion: 'no-preference' })
  await pit(page, 3).click()
  await says(page, 'Ann is sowing')
  await button(page, 'Resign').click({ force: true })
  expect((await shownRecord(page)).actions).toHaveLength(1)
})

it('leaves a loaded game of two people to them, and gives the computer back with its own', async () => {
  const page = await visit('mancala', {
    frozen: true,
    saved: { mancala: recordOf({ players: ['Cy', 'Computer'] }, 0) },
  })
  await loadRecord(page, recordOf({ players: ['Ann', 'Bo'] }, 3))
  await page.reload()
  await says(page, 'Bo to move')
  expect(await field(page, 'Opponent').inputValue()).toBe('person')
  await button(page, 'Bring back').click()
  await button(page, 'Bring it back').click()
  await says(page, 'Cy to move')
  expect(await field(page, 'Opponent').inputValue()).toBe('medium')
})

it('does not call another person Computer, and labels pits as the text does', async () => {
  const page = await visit('mancala')
  await field(page, 'Opponent').selectOption('person')
  await pit(page, 3).click()
  await says(page, 'North to move')
  await pit(page, 8).click()
  await says(page, 'North sowed 7 stones from pit b')
  expect(await pit(page, 8).locator('small').textContent()).toBe('b')
})

it('shows the house rules, and keeps them and the size for a rematch', async () => {
  const options = { pitsPerSide: 4, stonesPerPit: 3, rules: { leftovers: 'uncounted', emptyCapture: true } }
  const page = await visit('mancala', { saved: { mancala: recordOf(options, 1) } })
  await sees(rules(page), /opposite an empty pit.*go to nobody/)
  await button(page, 'New game').click()
  await button(page, 'Start').click()
  await expect.poll(() => shownRecord(page)).toMatchObject({ options, actions: [] })
})

it('lets only the tab that moved answer for the computer', async () => {
  const page = await visit('mancala', { frozen: true })
  const other = await page.context().newPage()
  await other.goto(page.url())
  await says(other, 'South to move')
  await pit(page, 3).click()
  await says(other, 'Computer is thinking')
  expect(other.workers()).toEqual([])
})

it.each([
  ['Avalanche', sow(createGame(presets.avalanche), 3)],
  ['Sungka', sow(createGame(presets.sungka), 3)],
  ['Mangala', sow(createGame(presets.mangala), 3)],
  ['Togyzkumalak', togyzkumalak.sow(togyzkumalak.createGame(), 3)],
])('animates a move of %s to the right board, keeps it across a reload, and gets an answer', async (name, after) => {
  const page = await visit('mancala', { saved: friends, frozen: true, reducedMotion: 'no-preference' })
  await button(page, 'New game').click()
  await field(page, 'Game').selectOption({ label: name })
  await button(page, 'Start').click()
  await sees(rules(page).locator('h2'), name)
  await pit(page, 3).click()
  const total = after.pits.reduce((sum, stones) => sum + stones)
  while (await page.locator('.hand').count()) {
    expect((await pits(page)).reduce((sum, stones) => sum + stones)).toBeLessThanOrEqual(total)
    await page.clock.runFor(600)
  }
  expect(await pits(page)).toEqual(after.pits)

  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.reload()
  await expect.poll(() => pits(page)).toEqual(after.pits)
  while (await page.getByText('Ann to move').count()) await page.locator('.pit[aria-disabled="false"]').last().click()
  const made = (await shownRecord(page)).actions.length
  await field(page, 'Opponent').selectOption('easy')
  await expect
    .poll(() => page.clock.runFor(600).then(async () => (await shownRecord(page)).actions.length))
    .toBeGreaterThan(made)
})

it('saves a game as text, and opens Oware and Togyzkumalak from text', async () => {
  const record = finishedGame()
  const page = await visit('mancala', { saved: { mancala: record } })
  const open = async (text) => {
    await dialog(page).getByRole('textbox').fill(text)
    await button(page, 'Open').click()
  }
  await button(page, 'Game text').click()
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download this game').click()])
  expect(replay(engine, parseGame(await readFile(await download.path(), 'utf8')).record)).toEqual(
    replay(engine, record),
  )

  await open('1. F F')
  await dialog(page).getByRole('alert').waitFor()
  expect(await shownRecord(page)).toEqual(record)
  await open('[South "Ama"]\n[North "Kofi"]\n1. F')
  await says(page, 'Kofi to move')
  await sees(rules(page), 'Oware')
  await button(page, 'Game text').click()
  await open('1. 76(10)')
  await sees(rules(page), 'Togyzkumalak')
  expect(await pits(page)).toEqual(togyzkumalak.sow(togyzkumalak.createGame(), 6).pits)
})

it('reviews a finished game with a graph, and goes to the board before a slip', async () => {
  const record = finishedGame()
  const page = await visit('mancala', { saved: { mancala: record } })
  const [ann, bo] = replay(engine, record).outcome.scores
  await page
    .getByRole('img', { name: `over ${record.actions.length} moves, ending with Bo ${bo - ann} ahead` })
    .waitFor()
  await button(page, 'Watch').click()
  const slip = button(page, /^Move \d+: Ann sowed/).first()
  await slip.click()
  const played = Number(/\d+/.exec(await slip.textContent())) - 1
  await expect
    .poll(() => pits(page))
    .toEqual(replay(engine, { ...record, actions: record.actions.slice(0, played) }).pits)
})

it('shows the whole board on a phone on its side', async () => {
  const page = await visit('mancala', { viewport: PHONES[1], saved: { mancala: togyzkumalak.createGame() } })
  expect(await isOnScreen(page.getByRole('group', { name: 'Board' }))).toBe(true)
})
