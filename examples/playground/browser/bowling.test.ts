import { parseSheet } from '@parlor/bowling'
import { expect, it } from 'vitest'
import { button, dialog, field, says, sees, tabTo } from './controls'
import { ORIGINS, setUpVisits } from './visit'

const visit = setUpVisits()
const line = (page, name) => page.getByRole('listitem', { name, exact: true })
const totals = (page, name) => line(page, name).locator('.frame b').allTextContents()
const offered = (scope) => scope.locator('.key[aria-disabled="false"]').allTextContents()
const bowl = async (scope, ...counts) => {
  for (const count of counts) await scope.locator('.key').nth(count).click()
}

it.each(ORIGINS)('scores a whole game from $origin, across a reload', async ({ fromDisk }) => {
  const page = await visit('bowling', { fromDisk })
  await button(page, 'New game').click()
  await button(page, 'Remove player 2').click()
  await button(page, 'Start').click()
  await bowl(page, 10, 7, 3, 9, 0, 10, 0, 8, 8)
  await sees(line(page, 'Ann'), 'Best possible 214')

  await page.reload()
  await says(page, 'Frame 6, ball 2')
  expect(await offered(page)).toEqual(['0', '1', '/'])
  await bowl(page, 2, 0, 6, 10, 10, 10, 8, 1)
  await says(page, 'Ann finishes with 167')
  expect((await totals(page, 'Ann')).join(' ')).toBe('20 39 48 66 74 84 90 120 148 167')

  await button(page, 'Undo').click()
  await says(page, 'Frame 10, ball 3')
  await button(page, 'Redo').click()
  await says(page, 'Game over')
})

it('plays two bowlers to the end, and corrects a frame, by keyboard alone', async () => {
  const page = await visit('bowling')
  await tabTo(page, button(page, '0'))
  await page.keyboard.type(`${'x9/'.repeat(9)}xxx9/`)
  await page.keyboard.press('Enter')
  await says(page, 'Ann wins with 300')
  await sees(page.getByRole('region', { name: 'Forecast' }), /Ann 100%.*Bo 0%/)

  await tabTo(page, button(line(page, 'Ann'), /^Frame 1:/))
  await page.keyboard.press('Enter')
  await dialog(page).locator('.key:focus').waitFor()
  await page.keyboard.type('5-')
  await page.keyboard.press('Enter')
  await says(page, 'Ann wins with 275')
  await page.locator('.frame:focus').waitFor()
})

it('marks a split from the pin deck, and offers only the pins that are up', async () => {
  const page = await visit('bowling')
  await field(page, 'Pin deck').check()
  await button(page, 'Pin 7').click()
  await button(page, 'Pin 10').click()
  await button(page, 'Bowl 8').click()
  await sees(line(page, 'Ann').locator('.split'), '8')
  expect(await page.locator('.pin[aria-disabled="false"]').allTextContents()).toEqual(['7', '10'])
  await button(page, 'Bowl a spare').click()

  await field(page, 'Count').check()
  await field(page, 'Split').check()
  expect(await offered(page)).not.toContain('9')
  await bowl(page, 8)
  await field(page, 'Pin deck').check()
  for (const pin of [1, 2, 3]) await button(page, `Pin ${pin}`).click()
  expect(await button(page, 'Bowl').isDisabled()).toBe(true)
  await field(page, 'Count').check()
  await field(page, 'Foul').check()
  await bowl(page, 2)
  await button(line(page, 'Bo'), 'Frame 1: 8 split, foul; total 8').waitFor()
})

it('starts a variant with more players, showing each fault at its field', async () => {
  const page = await visit('bowling')
  await button(page, 'New game').click()
  await field(page, 'Variant').selectOption('five-pin')
  await button(page, 'Add a player').click()
  await field(page, 'Player 1').fill(' ')
  await field(page, 'Handicap').last().fill('-3')
  await button(page, 'Start').click()
  expect(await dialog(page).getByRole('alert').allTextContents()).toEqual([
    'A name cannot be blank.',
    expect.stringMatching(/^The handicap/),
  ])
  await field(page, 'Player 1').fill('Cy')
  await field(page, 'Handicap').last().fill('30')
  await button(page, 'Start').click()
  await says(page, '15 points up')
  expect((await offered(page)).join(' ')).toBe('0 2 3 4 5 6 7 8 9 10 11 12 13 X')
  await sees(line(page, 'Player 3'), 'Best possible 480')
})

it('keeps the game through a bad sheet and an unfinished correction', async () => {
  const page = await visit('bowling', { saved: { bowling: parseSheet('Ann: 72 X 5') } })
  await button(page, /^Frame 1:/).click()
  await bowl(dialog(page), 6)
  expect(await offered(dialog(page))).toEqual(['0', '1', '2', '3', '/'])
  await button(page, 'Save').click()
  await sees(page.getByRole('alert'), 'rest of the frame')
  await page.keyboard.press('Escape')

  await button(page, 'Paste a sheet').click()
  await field(page, 'Sheet').fill('Cy: X 78')
  await button(page, 'Score it').click()
  await dialog(page).getByRole('alert').waitFor()
  expect(await page.locator('.frame b').first().textContent()).toBe('9')
  await field(page, 'Sheet').fill('Cy: X 7/ 9-\r\nDi: 3, 4')
  await button(page, 'Score it').click()
  await says(page, 'Di to bowl')
  expect((await totals(page, 'Cy')).slice(0, 3)).toEqual(['20', '39', '48'])
})
