import { expect, it } from 'vitest'
import { button, dialog, field, isOnScreen, loadRecord, PHONES, says, sees, shownRecord } from './controls'
import { timedGame } from './scenes/mancala'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const pit = (page, index) => page.locator(`[data-pit="${index}"]`)
const marked = (page) => page.locator('.pit[aria-disabled="false"]')
const shows = (page, ann, bo) => expect.poll(() => page.getByRole('timer').allTextContents()).toEqual([bo, ann])
const gameText = async (page) => {
  await button(page, 'Game text').click()
  return dialog(page).getByRole('textbox').inputValue()
}

/** Ann has made the free first move, and Bo's clock is running. */
async function start(options = {}, game = 'kalah') {
  const page = await visit('mancala', { frozen: true, ...options })
  await button(page, 'New game').click()
  await field(page, 'Game').selectOption(game)
  await field(dialog(page), 'Opponent').selectOption('person')
  await field(page, 'First player').fill('Ann')
  await field(page, 'Second player').fill('Bo')
  await field(page, 'Clock').selectOption('3 min each, plus 2 s a turn')
  await button(page, 'Start').click()
  await says(page, 'The first move starts the clocks')
  await pit(page, 2).click()
  return page
}

it.each([
  ['kalah', 8],
  ['togyzkumalak', 12],
])('runs the clock of the player to move in %s, adds the increment, and ends the game on time', async (game, reply) => {
  const page = await start({}, game)
  await page.clock.fastForward(10_000)
  await shows(page, '3:02', '2:50')
  await pit(page, reply).click()
  await shows(page, '3:02', '2:52')
  expect(await button(page, 'Undo').count()).toBe(0)
  await page.clock.fastForward(181_000)
  await says(page, 'Ann to move')
  await page.clock.fastForward(1000)
  await says(page, /Bo wins.*ran out of time/)
  await shows(page, '0:00', '2:52')
  expect(await marked(page).count()).toBe(0)
  await page.getByRole('img', { name: 'over 2 moves' }).waitFor()

  const text = await gameText(page)
  expect(text).toMatch(/Termination "time forfeit".* 0-1\n$/s)
  await dialog(page).getByRole('textbox').fill(`${text}\n`)
  await button(page, 'Open').click()
  await expect.poll(() => page.getByRole('timer').count()).toBe(0)
  await says(page, /Bo wins.*ran out of time/)
})

it('charges nobody for stones in the air', async () => {
  const page = await start({ reducedMotion: 'no-preference' })
  await says(page, 'Ann is sowing')
  await page.clock.runFor(1200)
  await shows(page, '3:02', '3:00')
})

it.each([
  ['a reload', (page) => page.reload()],
  ['the button', (page) => button(page, 'Pause').click()],
  [
    'a hidden tab',
    (page) =>
      page.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true, configurable: true })
        document.dispatchEvent(new Event('visibilitychange'))
        delete document.hidden
      }),
  ],
  [
    'a visit to another game',
    async (page) => {
      await page.getByRole('navigation').getByRole('link', { name: 'Bowling' }).click()
      await says(page, 'to bowl')
      await page.clock.fastForward(600_000)
      await page.goBack()
    },
  ],
  [
    'another game, until it is brought back',
    async (page) => {
      await loadRecord(page, { game: 'mancala', version: 1, options: {}, actions: [] })
      await page.clock.fastForward(600_000)
      await button(page, 'Bring back').click()
      await sees(dialog(page), 'In play, 1 move.')
      await button(page, 'Bring it back').click()
    },
  ],
])('is paused by %s, and goes on from the same time', async (_, leave) => {
  const page = await start()
  await page.clock.fastForward(20_000)
  await leave(page)
  await says(page, 'Paused')
  await page.clock.fastForward(600_000)
  await shows(page, '3:02', '2:40')
  expect(await marked(page).count()).toBe(0)
  await button(page, 'Resume').click()
  await page.clock.fastForward(5000)
  await shows(page, '3:02', '2:35')
})

it('does not charge a loaded game for the time since it was saved, and keeps its clock for a rematch', async () => {
  const page = await visit('mancala')
  await loadRecord(page, timedGame([2, 8]))
  await says(page, 'Paused')
  await shows(page, '3:02', '3:01')
  await button(page, 'New game').click()
  await button(page, 'Start').click()
  await expect
    .poll(() => shownRecord(page))
    .toMatchObject({ options: { initialMs: 180_000, incrementMs: 2000 }, actions: [] })
})

it('shows the same clock in another tab, and loses on time once', async () => {
  const page = await start()
  const other = await page.context().newPage()
  await other.goto(page.url())
  await says(page, 'Paused')
  await button(page, 'Resume').click()
  await says(other, 'Bo to move')
  await page.clock.fastForward(180_000)
  for (const tab of [page, other]) await says(tab, /Ann wins.*ran out of time/)
  expect(await button(page, 'Bring back').count()).toBe(0)
})

it('lets a draw be offered, declined by a move, and accepted', async () => {
  const page = await start()
  await button(page, 'Offer a draw').dblclick()
  await says(page, 'Bo offers a draw')
  await pit(page, 8).click()
  await pit(page, 1).click()
  await expect.poll(() => button(page, 'Accept the draw').count()).toBe(0)
  await button(page, 'Offer a draw').click()
  await button(page, 'Accept the draw').click()
  await says(page, /A draw.*agreed/)
  await button(page, 'Watch').click()
  await page.getByRole('slider').fill('3')
  await says(page, /A draw.*agreed/)
  expect(await gameText(page)).toMatch(/ 1\/2-1\/2\n$/)
})

it.each(PHONES)('shows both clocks with the board at $width×$height', async (viewport) => {
  const page = await visit('mancala', { viewport, saved: { mancala: timedGame([2, 8]) } })
  await says(page, 'Paused')
  for (const clock of await page.getByRole('timer').all()) expect(await isOnScreen(clock)).toBe(true)
})
