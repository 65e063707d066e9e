import { readFile } from 'node:fs/promises'
import { expect, it } from 'vitest'
import { button, dialog, field, loadRecord, says, sees, shownRecord } from './controls'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const TITLES = { bowling: 'Bowling', minesweeper: 'Minesweeper', 'whack-a-mole': 'Whack-a-mole', mancala: 'Mancala' }
const strike = { game: 'bowling', version: 1, options: { players: ['Cy'] }, actions: [{ type: 'roll', pins: 10 }] }
const open = async (page, title) => {
  await page.getByRole('navigation').getByRole('link', { name: title }).click()
  await sees(page.locator('h1'), title)
}

it('gives a message and a fresh game for a damaged save', async () => {
  const saved = {
    bowling: { ...strike, actions: [{ type: 'roll', pins: 11 }] },
    minesweeper: '{"game":"mines',
    'whack-a-mole': 'null',
    mancala: { game: 'mancala', version: 99, options: {}, actions: [] },
  }
  const page = await visit('', { saved: { ...saved, theme: 'plaid', 'mancala.opponent': 'constructor' } })
  for (const [game, title] of Object.entries(TITLES)) {
    await open(page, title)
    await sees(page.getByRole('alert'), 'The saved game was damaged')
    expect(await shownRecord(page)).toMatchObject({ game, actions: [] })
  }
  expect(await field(page, 'Opponent').inputValue()).toBe('medium')
  await button(page, 'Dismiss').click()
  await button(page, 'Resign').click()
  await page.reload()
  await says(page, 'resigned')
  expect(await page.getByRole('alert').count()).toBe(0)
})

it('loses no other game to a damaged save, and nothing to a bad record', async () => {
  const page = await visit('mancala', { saved: { mancala: '[', bowling: strike } })
  await page.getByRole('alert').waitFor()
  await open(page, 'Bowling')
  const deep = `{"game":"bowling","version":1,"actions":[],"options":{"players":${'['.repeat(20_000)}${']'.repeat(20_000)}}}`
  for (const bad of ['', { ...strike, game: 'mancala' }, { ...strike, actions: [{ type: 'roll', pins: 11 }] }, deep]) {
    await loadRecord(page, bad)
    await sees(dialog(page).getByRole('alert'), 'your game is unchanged')
    await button(page, 'Cancel').click()
  }
  await page.reload()
  expect(await shownRecord(page)).toEqual(strike)
})

it('shows live events, and copies, downloads and loads the record', async () => {
  const page = await visit('bowling', { permissions: ['clipboard-read', 'clipboard-write'] })
  await button(page, '10, strike').click()
  expect(await page.getByRole('region', { name: 'Events' }).locator('b').allTextContents()).toEqual([
    'turn',
    'strike',
    'roll',
  ])
  await button(page, 'Copy').click()
  await page.getByText('Copied.').waitFor()
  const copied = await page.evaluate(() => navigator.clipboard.readText())
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()])
  expect(await readFile(await download.path(), 'utf8')).toBe(copied)

  await loadRecord(page, strike)
  await says(page, 'Cy to bowl')
  await button(page, 'Load').click()
  await field(page, 'Or open a file').setInputFiles(await download.path())
  await expect.poll(() => dialog(page).getByRole('textbox').inputValue()).toBe(copied)
  await button(dialog(page), 'Load').click()
  await says(page, 'Bo to bowl')
  await button(page, 'Undo').click()
  await says(page, 'Ann to bowl')
})

it.each([
  [
    'full',
    () => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem('x'.repeat(size), '')
        } catch {}
      }
    },
  ],
  [
    'blocked',
    () => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError')
        },
      })
    },
  ],
])('plays on, and says so, when storage is %s', async (_, before) => {
  const page = await visit('bowling', { before })
  await button(page, '7').click()
  await sees(page.getByRole('alert'), 'not being saved')
  await open(page, 'Mancala')
  await open(page, 'Bowling')
  await button(page, '3, spare').click()
  await says(page, 'Bo to bowl')
})
