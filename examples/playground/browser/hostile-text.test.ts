import { createGame, tick } from '@parlor/whack-a-mole'
import { expect, it } from 'vitest'
import { button, dialog, field, loadRecord, says, sees } from './controls'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const MARKUP = `"><img src=x onerror=alert(1)><script>alert(2)</script>`
const LONG = 'W'.repeat(256)
const phone = { viewport: { width: 360, height: 740 } }

async function expectOnlyText(page) {
  expect(await page.locator('#root :is(img, script)').count()).toBe(0)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
}

it('keeps bowlers’ names and pasted sheets as text', async () => {
  const page = await visit('bowling', phone)
  await button(page, 'Edit Ann').click()
  await field(page, 'Name').fill(MARKUP)
  await button(page, 'Save').click()
  await page.reload()
  await says(page, `${MARKUP} to bowl`)
  await expectOnlyText(page)

  await button(page, 'Paste a sheet').click()
  await field(page, 'Sheet').fill(MARKUP)
  await button(page, 'Score it').click()
  await dialog(page).getByRole('alert').waitFor()
  await expectOnlyText(page)
  await field(page, 'Sheet').fill(`${MARKUP}: XXXXXXXXXXXX\n${LONG}: XXXXXXXXXXXX`)
  await button(page, 'Score it').click()
  await says(page, `${MARKUP} and ${LONG} tie with 300`)
  await expectOnlyText(page)
})

it('keeps Mancala names as text', async () => {
  const page = await visit('mancala', { ...phone, saved: { 'mancala.opponent': 'person' } })
  await button(page, 'New game').click()
  await field(page, 'First player').fill(MARKUP)
  await field(page, 'Second player').fill(LONG)
  await button(page, 'Start').click()
  await button(page, `${MARKUP}, pit B: 6 stones`).click()
  await says(page, `${LONG} to move ${MARKUP} sowed`)
  await expectOnlyText(page)
})

it('keeps what a save or a record holds as text', async () => {
  const page = await visit('whack-a-mole', {
    ...phone,
    frozen: true,
    saved: { 'whack-a-mole': { game: '<img src=x>', actions: [] } },
  })
  await sees(page.getByRole('alert'), '<img src=x>')
  await expectOnlyText(page)

  const difficulty = {
    holes: 30,
    rounds: 1,
    molesPerRound: { min: 1, max: 1 },
    roundMs: { start: 900, end: 900 },
    kinds: [{ name: MARKUP }],
  }
  await loadRecord(page, tick(createGame({ difficulty, seed: 1 }), 0))
  await button(page, 'Resume').click()
  await page.getByRole('button', { name: MARKUP }).click()
  await sees(page.getByRole('region', { name: 'Events' }), 'onerror')
  await expectOnlyText(page)
})
