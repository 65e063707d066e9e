import { parseSheet } from '@parlor/bowling'
import { expect, it } from 'vitest'
import { button, dialog, field, isOnScreen, loadRecord, PHONES, says, sees, shownRecord } from './controls'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const line = (page, name) => page.getByRole('listitem', { name, exact: true })
const balls = async (page) => (await shownRecord(page)).actions.map(({ pins }) => pins)
const fresh = (options) => ({ bowling: { game: 'bowling', version: 1, options, actions: [] } })

it('keeps a frame whose correction is saved with no ball, or whose game has changed meanwhile', async () => {
  const page = await visit('bowling')
  await button(page, '7').click()
  await button(page, /^Frame 1: 7/).click()
  await button(page, 'Save').click()
  await sees(dialog(page).getByRole('alert'), 'balls first')

  const other = await page.context().newPage()
  await other.goto(page.url())
  await button(other, 'Undo').click()
  await expect.poll(() => page.locator('.frame:enabled').count()).toBe(0)
  await button(dialog(page), '3').click()
  await button(page, 'Save').click()
  await sees(dialog(page).getByRole('alert'), 'another tab')
})

it('previews a sheet, keeps the handicaps, and can bring the old game back', async () => {
  const old = parseSheet('X', { players: [{ name: 'Ann', handicap: 12 }] })
  const page = await visit('bowling', { saved: { bowling: old } })
  await button(page, 'Paste a sheet').click()
  await field(page, 'Sheet').fill('Cy: (8)1 X\nann: 7/ F9')
  await sees(page.getByRole('list', { name: 'How it reads' }), /Cy 19 8 1 \| X.*ann 19 \+ 12 handicap/)
  await button(page, 'Score it').click()
  await sees(line(page, 'ann'), '19 + 12 handicap')
  await button(line(page, 'Cy'), 'Frame 1: 8 split, 1; total 9').waitFor()

  await button(page, 'Watch').click()
  await button(page, 'Next move').click()
  await says(page, 'Frame 1, ball 2')
  await button(page, 'Bring back').click()
  await button(page, 'Bring it back').click()
  await expect.poll(async () => (await shownRecord(page)).start).toEqual(old)
})

it('takes a double click on Bowl as one ball', async () => {
  const page = await visit('bowling', { saved: { 'bowling.entry': 'deck' } })
  await button(page, 'Bowl a strike').dblclick({ delay: 20 })
  for (const pin of [7, 10]) await button(page, `Pin ${pin}`).click()
  await button(page, 'Bowl 8').dblclick({ delay: 20 })
  await says(page, 'Frame 1, ball 2')
  expect((await shownRecord(page)).actions).toHaveLength(2)
})

it.each([
  ['ten-pin', '10151-81', [10, 1, 5, 1, 0, 8, 1]],
  ['ten-pin', '710/', [7, 1, 0, 10]],
  ['candlepin', '710', [7, 1, 0]],
  ['five-pin', '1513210', [15, 13, 2, 10]],
])('reads what is typed in %s as %s', async (variant, typed, wanted) => {
  const page = await visit('bowling', { frozen: true, saved: fresh({ variant }) })
  await button(page, '0').focus()
  await page.keyboard.type(typed)
  await page.clock.runFor(1500)
  await expect.poll(() => balls(page)).toEqual(wanted)
})

it('turns Foul off for a new game', async () => {
  const page = await visit('bowling')
  await field(page, 'Foul').check()
  await button(page, 'New game').click()
  await button(page, 'Start').click()
  expect(await field(page, 'Foul').isChecked()).toBe(false)
})

it("has a 9 in no-tap, and shows five-pin's worths", async () => {
  const page = await visit('bowling', { saved: fresh({ variant: 'no-tap' }) })
  expect((await page.locator('.key').allTextContents()).slice(-3)).toEqual(['8', '9', 'X'])
  await loadRecord(page, fresh({ variant: 'five-pin' }).bowling)
  await field(page, 'Pin deck').check()
  expect(await page.locator('.pin').allTextContents()).toEqual(['2', '3', '5', '3', '2'])
})

it('calls a tie a tie, and keeps the focus after the last ball and its undo', async () => {
  const page = await visit('bowling', { saved: { bowling: parseSheet('Ann: XXXXXXXXXXXX\nBo: XXXXXXXXXXX') } })
  await button(page, '10, strike').press('Enter')
  await page.locator('.podium:focus').waitFor()
  await sees(page.getByRole('region', { name: 'Forecast' }), /Ann Tied.*Bo Tied/)
  await page.keyboard.press('Control+z')
  await page.locator('.key:focus').waitFor()
})

it('expects more of a new game of no-tap than of ten-pin, and less of candlepin', async () => {
  const expected = async (variant) => {
    const page = await visit('bowling', { saved: fresh({ variant }) })
    return Number((await page.getByText('Heading for').textContent()).match(/\d+/))
  }
  const tenPin = await expected('ten-pin')
  expect(await expected('no-tap')).toBeGreaterThan(tenPin + 20)
  expect(await expected('candlepin')).toBeLessThan(tenPin - 20)
})

it.each(PHONES)('has Undo in sight with every key at $width×$height', async (viewport) => {
  const page = await visit('bowling', { viewport })
  for (const name of ['Undo', '0', '10, strike']) expect(await isOnScreen(button(page, name)), name).toBe(true)
})

it('takes a late arrival, and goes on without a bowler who withdraws', async () => {
  const page = await visit('bowling', { saved: { bowling: parseSheet('Ann: X X\nBo: X') } })
  await button(page, 'Late arrival').click()
  await button(page, 'Add').click()
  await sees(dialog(page).getByRole('alert'), 'blank')
  await field(page, 'Name').fill('Cy')
  await button(page, 'Add').click()
  await says(page, 'Cy to bowl')
  await button(page, 'Edit Cy').click()
  await field(page, 'Withdrawn').check()
  await button(page, 'Save').click()
  await says(page, 'Bo to bowl')
  await sees(line(page, 'Cy'), 'Withdrawn')
})

it('bowls a typed 1 at once where no count of two digits can follow', async () => {
  const page = await visit('bowling', { frozen: true })
  await button(page, '0').focus()
  await page.keyboard.type('81')
  await button(page, '2').click()
  expect(await balls(page)).toEqual([8, 1, 2])

  await button(line(page, 'Ann'), /^Frame 1:/).click()
  await dialog(page).locator('.key:focus').waitFor()
  await page.keyboard.type('71')
  await button(page, 'Save').click()
  await button(line(page, 'Ann'), 'Frame 1: 7, 1; total 8').waitFor()
})

it('bowls a 1 that waits before whatever is pressed next', async () => {
  const page = await visit('bowling', { frozen: true })
  await button(page, '0').focus()
  await page.keyboard.type('01')
  await button(page, '2').click()
  expect(await balls(page)).toEqual([0, 1, 2])

  await button(line(page, 'Ann'), /^Frame 1:/).click()
  await dialog(page).locator('.key:focus').waitFor()
  await page.keyboard.type('f1')
  await button(page, 'Save').click()
  await button(line(page, 'Ann'), 'Frame 1: foul, 1; total 1').waitFor()
})

it('takes Enter twice, or held, on Bowl as one ball', async () => {
  const page = await visit('bowling', { saved: { 'bowling.entry': 'deck' } })
  await button(page, 'Pin 7').click()
  await button(page, 'Bowl 9').focus()
  // Both go at once, so that a busy machine cannot part them.
  await Promise.all([page.keyboard.press('Enter'), page.keyboard.press('Enter')])
  await says(page, 'Frame 1, ball 2')
  await page.waitForTimeout(600)
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Enter').then(() => page.waitForTimeout(300))
  expect((await shownRecord(page)).actions).toHaveLength(2)
})

it('bowls for nobody else on a double click, but takes two quick counts for one frame', async () => {
  const page = await visit('bowling')
  await button(page, '10, strike').dblclick({ delay: 20 })
  await says(page, 'Bo to bowl')
  await button(page, '4').dblclick({ delay: 20 })
  await button(page, '3').click()
  await button(page, '2').dblclick({ delay: 20 })
  expect(await balls(page)).toEqual([10, 4, 4, 3, 2])
})

it('says where to type, and takes F for a foul', async () => {
  const page = await visit('bowling')
  await page.getByText('Tab to these keys first').waitFor()
  await button(page, '0').focus()
  await page.getByText('Type a count, X, /, - or F').waitFor()
  await page.keyboard.type('f7')
  await button(line(page, 'Ann'), 'Frame 1: foul, 7; total 7').waitFor()

  await loadRecord(page, fresh({ variant: 'five-pin' }).bowling)
  await button(page, '0').focus()
  await page.keyboard.type('f5')
  expect((await shownRecord(page)).actions).toEqual([{ type: 'roll', pins: 5, foul: true }])
})

it('keeps a pasted column of handicaps that are all 0', async () => {
  const page = await visit('bowling', { saved: fresh({ players: [{ name: 'Ann', handicap: 12 }] }) })
  await button(page, 'Paste a sheet').click()
  await field(page, 'Sheet').fill('Name,Hdcp,1,2\nAnn,0,X,9-')
  await button(page, 'Score it').click()
  await sees(line(page, 'Ann').locator('strong'), /^Total 28$/)
})

it('brings back a card that has names and no ball', async () => {
  const page = await visit('bowling', { saved: fresh({ players: ['Cy', 'Di'] }) })
  await button(page, 'Paste a sheet').click()
  await field(page, 'Sheet').fill('Ed: X')
  await button(page, 'Score it').click()
  await button(page, 'Bring back').click()
  await button(page, 'Bring it back').click()
  await says(page, 'Cy to bowl')
})

it('shows a whole name on a phone, and keeps the keys in place for a long one', async () => {
  const players = [{ name: 'Christopher Lee', handicap: 40 }, 'Maximiliana Wolfeschlegelsteinhausen the Third', 'Bo']
  const page = await visit('bowling', { viewport: PHONES[0], saved: fresh({ players }) })
  const isCut = ({ scrollWidth, clientWidth, scrollHeight, clientHeight }) =>
    scrollWidth > clientWidth || scrollHeight > clientHeight + 2
  for (const name of [button(page, 'Edit Christopher Lee'), page.locator('.headline h2 > span').first()])
    expect(await name.evaluate(isCut)).toBe(false)
  const tops = []
  for (const _ of players) {
    tops.push((await button(page, '0').boundingBox()).y)
    await button(page, '0').press('x')
  }
  expect(new Set(tops).size).toBe(1)
})
