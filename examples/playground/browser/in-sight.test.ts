import * as mancala from '@parlor/mancala'
import { createGame, flag, reveal } from '@parlor/minesweeper'
import { expect, it } from 'vitest'
import { button, dialog, field, isOnScreen, PHONES, says } from './controls'
import { holdStill, scenes, stage } from './scenes'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const inSight = (target, message) => expect.poll(() => isUncovered(target), { message }).toBe(true)

async function isUncovered(target) {
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  }
  return (await isOnScreen(target)) && target.evaluate(isOnTop)
}

it.each(PHONES)("keeps a long form's buttons and its fault in sight at $width×$height", async (viewport) => {
  const page = await visit('', { viewport })
  for (const name of [
    'mancala, house rules',
    'bowling, correction refused',
    'minesweeper, custom',
    'a refused record',
  ]) {
    await stage(page, scenes[name])
    await inSight(dialog(page).locator('[type="submit"]'), name)
    if (name !== 'mancala, house rules') await inSight(dialog(page).getByRole('alert').first(), name)
  }
})

it.each(PHONES)('shows the whole of each first board, and Play again, at $width×$height', async (viewport) => {
  const page = await visit('mancala', { viewport, before: holdStill })
  await inSight(page.getByRole('group', { name: 'Board' }))
  await stage(page, { route: 'minesweeper' })
  for (const part of [page.locator('#cell-8-8'), field(page, 'Flag'), page.getByRole('timer')]) await inSight(part)
  await stage(page, scenes['whack-a-mole, over'])
  await inSight(button(page, 'Play again'))
})

it.each(PHONES)('brings into sight what a button has begun, at $width×$height', async (viewport) => {
  const page = await visit('', { viewport, before: holdStill })
  await stage(page, scenes['minesweeper, today'])
  for (const part of [page.getByRole('grid'), page.getByRole('timer')]) await inSight(part)
  for (const name of ['minesweeper, a position', 'minesweeper, a replay file']) {
    await stage(page, scenes[name])
    await inSight(page.getByRole('grid'), name)
  }
  await stage(page, scenes['whack-a-mole, watched'])
  expect(await isOnScreen(page.locator('.hole').last())).toBe(true)

  await stage(page, { route: 'mancala', saved: { mancala: mancala.createGame() } })
  await button(page, 'New game').click()
  await field(page, 'Game').selectOption('togyzkumalak')
  await button(page, 'Start').click()
  await says(page, 'to move')
  for (const part of [page.getByRole('group', { name: 'Board' }), page.getByRole('status')]) await inSight(part)
})

it('fits an expert board to a laptop, and ends one that must scroll on part of a cell', async () => {
  const page = await visit('minesweeper', { saved: { minesweeper: createGame({ level: 'expert', seed: 1 }) } })
  await inSight(page.locator('#cell-15-29'))
  for (const viewport of [...PHONES, { width: 390, height: 600 }]) {
    await page.setViewportSize(viewport)
    const lastParts = () =>
      page.getByRole('grid').evaluate(({ clientWidth, clientHeight, style }) => {
        const size = Number.parseFloat(style.getPropertyValue('--cell'))
        return Math.max(...[clientWidth, clientHeight].map((side) => Math.abs(((side / size) % 1) - 0.5)))
      })
    await expect.poll(lastParts).toBeLessThan(0.25)
  }
})

it.each(PHONES)("shows the cells around a hint's clue, and a long time, at $width×$height", async (viewport) => {
  const begun = reveal(createGame({ level: 'expert', seed: 1 }), { row: 14, col: 27, at: 0 })
  const minesweeper = flag(begun, { row: 0, col: 0, at: 6_500_000 })
  const page = await visit('minesweeper', { viewport, hasTouch: true, saved: { minesweeper } })
  await button(page, 'Hint').click()
  await says(page, 'Dig at row 12, column 26')
  for (const corner of ['#cell-10-24', '#cell-13-27']) await inSight(page.locator(corner), corner)
  expect(await page.locator('.counters').evaluate((card) => card.scrollWidth - card.clientWidth)).toBe(0)
})

it('moves no button to say that the record was copied', async () => {
  const page = await visit('bowling', { viewport: PHONES[0], permissions: ['clipboard-write'] })
  await button(page, 'Copy').scrollIntoViewIfNeeded()
  const place = await button(page, 'Copy').boundingBox()
  await button(page, 'Copy').click()
  await page.getByText('Copied.').waitFor()
  expect(await button(page, 'Copy').boundingBox()).toEqual(place)
})
