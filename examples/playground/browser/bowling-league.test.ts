import { readFile } from 'node:fs/promises'
import { parseScores } from '@parlor/bowling/league'
import { expect, it } from 'vitest'
import { button, dropFile, field, isOnScreen, PHONES, says, sees } from './controls'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const rows = (page, name) => page.getByRole('table', { name }).locator('tbody tr, tfoot tr').allInnerTexts()
const cells = async (...args) => (await rows(...args)).map((row) => row.trim().split(/\s+/).join(' '))
const list = (page, name) => page.getByRole('list', { name })
const box = (page) => field(page, 'Spreadsheet')
const CLIPBOARD = ['clipboard-read', 'clipboard-write']

const NIGHT = [
  'Tuesday',
  'Week;Team;Opponent;Name;Average;Game 1;Game 2',
  '5;Owls;<b>Foxes;=Zoë;200;210;190',
  '5;Owls;<b>Foxes;Bo;150;abs;140',
  '5;<b>Foxes;Owls;Cy;100;100;121',
  '5;<b>Foxes;Owls;Di;150;150;150',
].join('\r\n')
// The handicaps are 18 and 63 against 108 and 63, so the games are 431 to 421 and 411 to 442.
const STANDINGS = ['1 <b>Foxes 2 1 863', '2 Owls 1 2 842']

async function paste(page, text) {
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text)
  await box(page).press('Control+v')
}

it('turns a dropped file into standings and averages, and writes it out again with its absences', async () => {
  const page = await visit('bowling')
  await page.getByRole('link', { name: 'League standings' }).click()
  await box(page).waitFor()
  await dropFile(page, 'night.csv', Buffer.from(NIGHT))
  await expect.poll(() => cells(page, 'Standings')).toEqual(STANDINGS)
  expect(await cells(page, 'Averages')).toEqual(['=Zoë 200 2', 'Di 150 2', 'Bo 140 1', 'Cy 110 2'])

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV').click()])
  const csv = await readFile(await download.path(), 'utf8')
  expect([/^=/m.test(csv), parseScores(csv).absences.length]).toEqual([false, 1])
  await box(page).fill(csv)
  await says(page, 'Read 7 games and 1 absence')
  expect(await cells(page, 'Standings')).toEqual(STANDINGS)
})

it('shows the recap that each standing comes from', async () => {
  const page = await visit('bowling/league')
  await box(page).fill(`${NIGHT}\n6;Owls;Bye;Bo;;100;100\n6;Owls;Bye;=Zoë;;100;100`)
  await page.getByText('A bye', { exact: true }).waitFor()
  await field(page, 'Week').selectOption('Week 5')
  expect(await cells(page, 'Owls: 1 point')).toEqual([
    ...['=Zoë 200 18 210 190 400', 'Bo 150 63 a140 140 280'],
    ...['Scratch 350 330 680', 'Handicap 81 81 162', 'Total 431 411 842', 'Points 1 0 0'],
  ])
  await page.getByText('Points and absences').click()
  await field(page, 'For a bowler’s game').fill('2')
  await expect.poll(async () => (await cells(page, 'Owls: 3 points'))[0]).toBe('=Zoë 200 18 210 190 400 2')
})

it('gives no standings and no file until a refused row is mended, and finds that row in the box', async () => {
  const page = await visit('bowling/league')
  await box(page).fill(NIGHT.replace('abs', '1500'))
  await sees(list(page, 'Refused rows'), /Line 4.*1500/)
  expect([await page.getByRole('table').count(), await button(page, 'Download CSV').isDisabled()]).toEqual([0, true])
  expect(await page.locator('.gutter').innerText()).toBe('1\n2\n3\n4\n5\n6')
  await button(page, 'Line 4').click()
  await page.keyboard.type('5;Owls;<b>Foxes;Bo;150;abs;140')
  await expect.poll(() => cells(page, 'Standings')).toEqual(STANDINGS)
  await sees(list(page, 'Absences'), /Line 4.*Bo.* is absent in game 1/)
  await sees(list(page, 'Skipped lines'), /Line 1 A title.*Line 2 The headers/)
})

it('asks what a doubtful column is, and remembers the answer for next week’s file', async () => {
  const page = await visit('bowling/league')
  const night = NIGHT.replace('Average', 'Zq')
  await box(page).fill(night)
  await says(page, 'The column “Zq” could be the average.')
  expect(await field(page, 'Column “Game 2”').inputValue()).toBe('Game 2')
  await field(page, 'Column “Zq”').selectOption('Average')
  await expect.poll(() => cells(page, 'Standings')).toEqual(STANDINGS)

  await page.reload()
  await box(page).fill(night.replaceAll('\n5;', '\n;6;').replace('Week', 'Paid;Week'))
  await field(page, 'Column “Paid”').waitFor()
  expect(await cells(page, 'Standings')).toEqual(STANDINGS)
  await button(page, 'Guess again').click()
  await says(page, 'could be the average')
})

it('keeps a layout that cannot do without a column', async () => {
  const page = await visit('bowling/league')
  await box(page).fill('Week,Name,Score\n1,Ann,171')
  await field(page, 'Column “Score”').selectOption('Not used')
  await sees(page.getByRole('alert'), 'That was not changed.')
  expect(await cells(page, 'Averages')).toEqual(['Ann 171 1'])
})

it('offers the choice where a sheet has two readings, unless last week’s settled it', async () => {
  const page = await visit('bowling/league')
  await box(page).fill('Name,1,2,3\nAnn,81,72,90')
  await page.getByRole('radio', { name: /several games/ }).check()
  await expect.poll(() => cells(page, 'Averages')).toEqual(['Ann 81 3'])
  await button(page, 'Guess again').click()
  await expect.poll(() => page.getByRole('table').count()).toBe(0)

  await box(page).fill('Name,1,2,3\nAnn,181,172,190')
  await expect.poll(() => cells(page, 'Averages')).toEqual(['Ann 181 3'])
  await box(page).fill('Name,1,2,3\nAnn,63,72,81')
  await expect.poll(() => cells(page, 'Averages')).toEqual(['Ann 72 3'])
})

it('takes a percentage with its sign, and names no setting by its name in the code', async () => {
  const page = await visit('bowling/league')
  await box(page).fill(NIGHT)
  await field(page, 'Percentage').fill('0%')
  await expect.poll(async () => (await cells(page, 'Standings'))[0]).toBe('1 Owls 3 0 680')
  await field(page, 'Percentage').fill('lots')
  await sees(page.getByRole('alert'), 'The percentage')
  expect(await page.locator('.league').innerText()).not.toContain('rules.percent')
})

it('shows the standings of a pasted table on a phone, and brings back the one that it was pasted over', async () => {
  const old = 'Name,Score\nAnn,171'
  const page = await visit('bowling/league', { viewport: PHONES[0], permissions: CLIPBOARD })
  await box(page).fill(old)
  await box(page).press('Control+a')
  await paste(page, NIGHT)
  await expect.poll(() => isOnScreen(page.getByRole('table', { name: 'Standings' }))).toBe(true)
  await button(page, 'Bring back the last one').click()
  expect(await box(page).inputValue()).toBe(old)
})

it('puts a pasted table in the sample’s place, and never the sample in that of one’s own', async () => {
  const own = 'Name,Score\nAnn,171'
  const page = await visit('bowling/league', { permissions: CLIPBOARD })
  await box(page).fill(own)
  await button(page, 'Take the sample').click()
  await box(page).pressSequentially('1')
  await button(page, 'Take the sample').click()
  await paste(page, NIGHT)
  await expect.poll(() => cells(page, 'Standings')).toEqual(STANDINGS)
  await button(page, 'Bring back the last one').click()
  expect(await box(page).inputValue()).toBe(own)
})

it.each([
  ['Name,Score\nAnn,150', /There is no week or date. Give the row one.$/],
  ['Week,Name,Score\n1,Ann,150\n1,Bo,100\n1,Cy,100', /Add a column of opponents or lanes.$/],
  ['Week,Name,Hdcp,Score\n1,Ann,5,150\n1,Ann,6,100', /Give one for the night.$/],
  ['Wer,Score,Week\nAnn,150,1', /Rename "Wer" if it is that.$/],
])('gives no advice that only a program could follow, for %j', async (text, advice) => {
  const page = await visit('bowling/league')
  await box(page).fill(text)
  await page.getByText(advice).waitFor()
})

it('keeps a table across a reload, brings it back after the sample, and refuses a file that would be garbled', async () => {
  const page = await visit('bowling/league')
  await box(page).fill('Name,Score\nAnn,171\nann ,180')
  await page.reload()
  await expect.poll(() => cells(page, 'Averages')).toEqual(['Ann 175 2'])
  await says(page, 'There are no standings.')
  await button(page, 'Take the sample').click()
  await expect.poll(async () => (await rows(page, 'Standings')).length).toBe(4)
  await button(page, 'Bring back the last one').click()
  await dropFile(page, 'night.csv', Buffer.from(NIGHT, 'latin1'))
  await sees(page.getByRole('alert'), 'not UTF-8')
  expect(await cells(page, 'Averages')).toEqual(['Ann 175 2'])
})
