import { createGame } from '@parlor/minesweeper'
import { formatReplay } from '@parlor/minesweeper/replays'
import { describe, expect, it } from 'vitest'
import { button, dropFile, field, figure, loadRecord, PHONES, says, sees, shownRecord } from './controls'
import { blunder, wrongChord } from './scenes/minesweeper'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const cell = (page, row, col) => page.locator(`#cell-${row}-${col}`)
const recordOf = (options, ...actions) => ({ game: 'minesweeper', version: 1, options, actions })
const click = (type, row, col, at = 0) => ({ type, row, col, at })
const MINES = 'Mines in all, unless the text says'

describe('a pasted position', () => {
  it('may be smaller than the one before', async () => {
    const page = await visit('minesweeper/position')
    await button(page, 'Take the sample').click()
    await cell(page, 4, 7).click()
    await field(page, 'Position').fill('4x3x2\n1HHH\n11HH\nHHHH')
    await expect.poll(() => page.getByRole('gridcell').count()).toBe(12)
    await says(page, 'certain mine')
    expect(await page.getByRole('grid').getAttribute('aria-activedescendant')).toBe('cell-2-3')
  })

  it('shows the chance under a flag, large enough for a phone', async () => {
    const page = await visit('minesweeper/position', { viewport: PHONES[0], hasTouch: true, isMobile: true })
    await field(page, 'Position').fill(`30x1x1\nF1${'H'.repeat(28)}`)
    await sees(cell(page, 0, 0), '50')
    expect(await cell(page, 0, 0).locator('svg').isVisible()).toBe(true)
    const size = await cell(page, 0, 2).evaluate((square) => Number.parseFloat(getComputedStyle(square).fontSize))
    expect(size).toBeGreaterThanOrEqual(12)
  })

  it.each([
    ['?1??', '', /Type that here/],
    ['?1??', 'lots', /^Mines in all must be/],
    ['4x1x1\n?1??', '2', /^Mines in all must be the 1/],
  ])('has a fault of the count at the field for it: %j with %j', async (position, mines, message) => {
    const page = await visit('minesweeper/position')
    await field(page, 'Position').fill(position)
    await field(page, MINES).fill(mines)
    await sees(page.getByRole('alert'), message)
    const invalid = await Promise.all(
      [MINES, 'Position'].map((label) => field(page, label).getAttribute('aria-invalid')),
    )
    expect(invalid.map((value) => value === 'true')).toEqual([true, false])
  })
})

describe('a screen that fails', () => {
  const saved = { minesweeper: recordOf({ layout: ['..*.', '....'] }, click('reveal', 0, 0)) }
  const options = { saved, expected: /Broken on purpose/ }
  // Every board needs this, and the record's panel does not.
  const breakBoards = (page) =>
    page.evaluate(() => {
      const { from } = Array
      Array.from = (items, map) => {
        if (map && items.length > 0 && !items[Symbol.iterator]) throw new Error('Broken on purpose')
        return from(items, map)
      }
    })

  it('keeps the mines of a game in play hidden', async () => {
    const page = await visit('minesweeper', options)
    await breakBoards(page)
    await cell(page, 0, 3).click({ button: 'right' })
    await sees(page.getByRole('alert'), 'your game is safe')
    expect((await shownRecord(page)).options.layout).toBe('hidden during play')
  })

  it('offers nothing of a game that it was not showing', async () => {
    const page = await visit('minesweeper', options)
    await page.getByRole('link', { name: 'Paste a position' }).click()
    await field(page, 'Position').waitFor()
    await breakBoards(page)
    await button(page, 'Take the sample').click()
    await sees(page.getByRole('alert'), 'This screen has failed')
    expect(await page.getByRole('main').getByRole('button').allTextContents()).toEqual(['Try again'])
  })
})

describe('the review', () => {
  it('names and marks the cell that a chord opened', async () => {
    const page = await visit('minesweeper', { saved: { minesweeper: wrongChord } })
    await button(page, 'Needless row 1, column 2').click()
    await says(page, 'A certain mine at row 1, column 2, opened by the chord at row 2, column 1.')
    const marks = await Promise.all(
      [cell(page, 0, 1), cell(page, 1, 0)].map((each) => each.getAttribute('data-highlight')),
    )
    expect(marks.map((mark) => mark === 'needless-guess')).toEqual([true, false])
  })

  it('does not call a provable mine bad luck', async () => {
    const minesweeper = recordOf({ layout: ['.*.*.'], start: { row: 0, col: 0 } }, click('reveal', 0, 1))
    const page = await visit('minesweeper', { saved: { minesweeper } })
    await sees(page.getByRole('region', { name: 'Review' }), 'avoidable: that cell was sure to be a mine')
    await button(page, /^Needless/).click()
    await says(page, /A certain mine.*The 1 touches no other.*No cell was sure to be safe/)
  })
})

it('keeps every second of a game that Load or Bring back replaces', async () => {
  const page = await visit('minesweeper', { saved: { minesweeper: recordOf({ layout: ['..*.'] }) }, frozen: true })
  const bringBack = () =>
    button(page, 'Bring back')
      .click()
      .then(() => button(page, 'Bring it back').click())
  await cell(page, 0, 0).click()
  await page.clock.runFor(4000)
  await loadRecord(page, recordOf({ layout: ['..*.*.'] }, click('reveal', 0, 0)))
  await sees(figure(page, 'Mines left'), '2')
  await page.clock.runFor(3000)
  await bringBack()
  await sees(figure(page, 'Time'), '0:04')
  await page.clock.runFor(500)
  await bringBack()
  await sees(figure(page, 'Time'), '0:03')
})

it("returns to today's board as it was left, however many games came between", async () => {
  const page = await visit('minesweeper', { frozen: true })
  await button(page, /^Today/).click()
  await page.clock.runFor(3000)
  await button(page, /^Beginner/).click()
  await page.clock.runFor(1000)
  await button(page, /^Today/).click()
  await sees(figure(page, 'Time'), '0:03')
  await page.locator('[data-cell="hidden"]').first().click({ button: 'right' })
  for (let game = 0; game < 12; game++) {
    await button(page, /^Beginner/).click()
    await cell(page, 0, 0).click({ button: 'right' })
    await page.clock.runFor(1000)
  }
  await button(page, /^Today/).click()
  await sees(figure(page, 'Mines left'), '39')
})

it.each([['middle'], ['left', 'right'], ['right', 'left']])(
  'chords once with the buttons %s %s',
  async (...buttons) => {
    const minesweeper = recordOf({ layout: ['*..*.'], countClicks: true }, click('reveal', 0, 1), click('flag', 0, 0))
    const page = await visit('minesweeper', { saved: { minesweeper } })
    await cell(page, 0, 1).hover()
    for (const button of buttons) await page.mouse.down({ button })
    for (const button of buttons) await page.mouse.up({ button })
    await sees(cell(page, 0, 2), '1')
    expect((await shownRecord(page)).actions.slice(2)).toMatchObject([{ type: 'chord', col: 1 }])
  },
)

it('does not dig or flag a closed cell on which both buttons are pressed', async () => {
  const page = await visit('minesweeper', {
    saved: { minesweeper: createGame({ layout: ['*..'], countClicks: true }) },
  })
  await cell(page, 0, 0).hover()
  for (const button of ['left', 'right']) await page.mouse.down({ button })
  for (const button of ['right', 'left']) await page.mouse.up({ button })
  await cell(page, 0, 1).click()
  await sees(cell(page, 0, 1), '1')
  expect((await shownRecord(page)).actions).toMatchObject([{ type: 'reveal', col: 1 }])
})

describe('a replay file', () => {
  const open = (page, text = formatReplay(blunder)) =>
    dropFile(page, 'game.rawvf', Buffer.from(text)).then(() => page.getByRole('slider').waitFor())

  it("gives way to the game on Back, by the header's link, and after a reload", async () => {
    const page = await visit('minesweeper')
    const link = page.getByRole('navigation').getByRole('link', { name: 'Minesweeper' })
    for (const leave of [() => page.goBack(), () => link.click(), () => page.reload()]) {
      await open(page)
      await leave()
      await says(page, 'Dig anywhere')
    }
  })

  it.each([
    ['won', '2.456 lc (40 8)\n2.456 lr (40 8)\n3.000 mv (8 8)', '1.96'],
    ['left unfinished', '3.000 mv (8 8)', '2.50'],
  ])('that was %s has one time, in its heading and its scrubber', async (_, events, seconds) => {
    const page = await visit('minesweeper')
    await open(page, `Width: 3\nHeight: 1\nBoard:\n0*0\n-1.000 mv (8 8)\n0.400 lc (8 8)\n0.500 lr (8 8)\n${events}`)
    await sees(page.locator('h2'), `A replay, ${seconds} s`)
    expect(await page.getByRole('slider').getAttribute('aria-valuetext')).toBe(`0.00 of ${seconds} s`)
  })
})
