import { readFile } from 'node:fs/promises'
import { parseSheet } from '@parlor/bowling'
import { parseScores } from '@parlor/bowling/league'
import { describe, expect, it } from 'vitest'
import { button, dialog, dropFile, field, isOnScreen, loadRecord, PHONES, says, sees, shownRecord } from './controls'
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
  ['ten-pin', '710/', [7, 3]],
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

describe('the league', () => {
  const rows = (page, name) => page.getByRole('table', { name }).locator('tbody tr').allInnerTexts()
  const cells = async (...args) => (await rows(...args)).map((row) => row.trim().split(/\s+/).join(' '))
  const night = [
    'Week;Team;Opponent;Name;Average;Game 1;Game 2',
    '1;Owls;<b>Foxes;=Zoë;200;210;190',
    '1;<b>Foxes;Owls;Cy;100;100;121',
    '1;Owls;<b>Foxes;Bo;150;1500;140',
  ].join('\r\n')

  it('turns a dropped file into standings, averages and refused rows, and writes it out again', async () => {
    const page = await visit('bowling')
    await page.getByRole('link', { name: 'League standings' }).click()
    await field(page, 'Spreadsheet').waitFor()
    await dropFile(page, 'night.csv', Buffer.from(night))
    // The handicaps are 18 and 108, so the games are 228 to 208 and 208 to 229.
    await expect.poll(() => cells(page, 'Standings')).toEqual(['1 <b>Foxes 2 1 437', '2 Owls 1 2 436'])
    expect(await cells(page, 'Averages')).toEqual(['=Zoë 200 2', 'Cy 110 2'])
    await sees(page.getByRole('list', { name: 'Refused rows' }), /Line 4.*1,?500/)

    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV').click()])
    const csv = await readFile(await download.path(), 'utf8')
    expect(csv).not.toMatch(/^=/m)
    expect(parseScores(csv).games.map(({ name, score }) => `${name} ${score}`)).toEqual([
      '=Zoë 210',
      '=Zoë 190',
      'Cy 100',
      'Cy 121',
    ])

    await field(page, 'Percentage').fill('0')
    await expect.poll(async () => (await cells(page, 'Standings'))[0]).toBe('1 Owls 3 0 400')
    await field(page, 'Percentage').fill('lots')
    await sees(page.getByRole('alert'), 'The percentage')
  })

  it('shows the standings of a pasted table on a phone, and brings back the one that it was pasted over', async () => {
    const old = 'Name,Score\nAnn,171'
    const permissions = ['clipboard-read', 'clipboard-write']
    const page = await visit('bowling/league', { viewport: PHONES[0], permissions })
    await field(page, 'Spreadsheet').fill(old)
    await page.evaluate((text) => navigator.clipboard.writeText(text), night)
    for (const keys of ['Control+a', 'Control+v']) await field(page, 'Spreadsheet').press(keys)
    await expect.poll(() => isOnScreen(page.getByRole('table', { name: 'Standings' }))).toBe(true)
    await button(page, 'Bring back the last one').click()
    expect(await field(page, 'Spreadsheet').inputValue()).toBe(old)
  })

  it('gives no advice that only a program could follow', async () => {
    const page = await visit('bowling/league')
    await field(page, 'Spreadsheet').fill('Name,Game 1,Game 2\nAnn,150,160')
    await page.getByText(/There is no week or date. Give each row one.$/).waitFor()
    await field(page, 'Spreadsheet').fill('Week,Name,Score\n1,Ann,150\n1,Bo,100\n1,Cy,100\n1,Di,120')
    await page.getByText(/Add a column of opponents or lanes.$/).waitFor()
  })

  it('keeps a table across a reload, brings it back after the sample, and refuses a file that would be garbled', async () => {
    const page = await visit('bowling/league')
    await field(page, 'Spreadsheet').fill('Name,Score\nAnn,171\nann ,180')
    await page.reload()
    await expect.poll(() => cells(page, 'Averages')).toEqual(['Ann 175 2'])
    await page.getByText('There are no standings.').waitFor()
    await button(page, 'Take the sample').click()
    await expect.poll(async () => (await rows(page, 'Standings')).length).toBe(4)
    await says(page, '1 row could not be read')
    await button(page, 'Bring back the last one').click()
    await dropFile(page, 'night.csv', Buffer.from(night, 'latin1'))
    await sees(page.getByRole('alert'), 'not UTF-8')
    expect(await cells(page, 'Averages')).toEqual(['Ann 175 2'])
  })
})
