import { createGame, modes, tick } from '@parlor/whack-a-mole'
import { expect, it } from 'vitest'
import { button, field, figure, sees, shownRecord, tabTo } from './controls'
import { ORIGINS, setUpVisits } from './visit'

const visit = setUpVisits()
const heading = (page) => page.getByRole('heading', { level: 2 })
const raised = (page) =>
  page
    .locator('.hole')
    .evaluateAll((holes) => holes.flatMap((hole, index) => (hole.ariaLabel.endsWith('empty') ? [] : index)))

/** Plays an easy round and its break, striking every mole 300 ms in. Returns how many there were. */
async function playRound(page, round, strike) {
  await sees(figure(page, 'Round'), `${round + 1} / 8`)
  await page.clock.fastForward(300)
  const holes = await raised(page)
  for (const hole of holes) await strike(hole)
  await page.clock.fastForward(3600 - 200 * round - 300 + 800)
  return holes.length
}

it.each(ORIGINS)('is played to the end from $origin, across a reload', async ({ fromDisk }) => {
  const page = await visit('whack-a-mole', { fromDisk, frozen: true })
  const click = (hole) => page.locator('.hole').nth(hole).click()
  await button(page, 'Start').click()
  let moles = 0
  for (let round = 0; round < 8; round++) {
    if (round === 3) {
      await page.reload()
      await sees(figure(page, 'Score'), new RegExp(`^${moles}$`))
      await page.clock.fastForward(60_000)
      await button(page, 'Resume').click()
    }
    if (round < 7) moles += await playRound(page, round, click)
    else await playRound(page, round, () => {})
  }
  const [, score, outOf] = (await heading(page).filter({ hasText: 'Game over' }).textContent()).match(
    /(\d+) out of (\d+)/,
  )
  expect(Number(score)).toBe(moles)
  expect(Number(outOf)).toBeGreaterThan(moles)
  expect(await figure(page, 'Median reaction').textContent()).toBe('300 ms')

  expect(await button(page, 'Play again').isDisabled()).toBe(true)
  await page.clock.runFor(1000)
  await button(page, 'Change difficulty').click()
  await field(page, /^Arcade/).check()
  await button(page, 'Start').click()
  expect((await shownRecord(page)).options.difficulty).toBe('arcade')
})

it('is played to a perfect score by keyboard alone', async () => {
  const page = await visit('whack-a-mole', { frozen: true })
  await tabTo(page, button(page, 'Start'))
  await page.keyboard.press('Enter')
  await sees(figure(page, 'Round'), '1')
  await page.keyboard.press('p')
  await sees(heading(page), 'Paused')
  await page.keyboard.press('Enter')
  const strikes = [
    (hole) => page.keyboard.press(`Digit${hole + 1}`),
    (hole) => page.keyboard.press('qweasdzxc'[hole]),
    (hole) => page.keyboard.press(`Numpad${'789456123'[hole]}`),
    (hole) => page.locator('.hole').nth(hole).press('Enter'),
  ]
  let moles = 0
  for (let round = 0; round < 8; round++) moles += await playRound(page, round, strikes[round % 4])
  await sees(page.locator('h2:focus'), `You scored ${moles} out of ${moles}`)
})

it('pauses on a hidden tab, on a reload and on leaving, and hides the moles meanwhile', async () => {
  const page = await visit('whack-a-mole', { frozen: true })
  const leavings = [
    () => page.reload(),
    () =>
      page.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true })
        document.dispatchEvent(new Event('visibilitychange'))
      }),
    async () => {
      await page.getByRole('link', { name: 'Bowling' }).click()
      await sees(page.locator('h1'), 'Bowling')
      await page.clock.fastForward(60_000)
      await page.goBack()
    },
  ]
  await button(page, 'Start').click()
  for (const [index, leave] of leavings.entries()) {
    await page.clock.runFor(1000)
    expect(await raised(page)).not.toEqual([])
    await leave()
    await sees(heading(page), 'Paused')
    await page.clock.fastForward(60_000)
    expect(await figure(page, 'Time').textContent()).toBe(`${2 - index}.6`)
    expect(await raised(page)).toEqual([])
    await button(page, 'Resume').click()
  }
})

it('sounds a whack unless it is muted, and remembers the mute', async () => {
  const page = await visit('whack-a-mole', {
    frozen: true,
    saved: { 'whack-a-mole': tick(createGame({ seed: 1 }), 0) },
    before: () => {
      const { start } = OscillatorNode.prototype
      window.notes = 0
      OscillatorNode.prototype.start = function (time) {
        window.notes++
        start.call(this, time)
      }
    },
  })
  const notesOfAWhack = async () => {
    await button(page, 'Resume').click()
    await page.keyboard.press('5')
    await page.locator('.blow').waitFor({ state: 'attached' })
    return page.evaluate(() => window.notes)
  }
  expect(await notesOfAWhack()).toBeGreaterThan(0)
  await field(page, 'Mute').check()
  await page.reload()
  expect(await notesOfAWhack()).toBe(0)
})

it('says where a game of survival was lost, and not what it was out of', async () => {
  const lost = tick(createGame({ difficulty: modes.survival, seed: 1 }), 1e6)
  const page = await visit('whack-a-mole', { saved: { 'whack-a-mole': lost } })
  await sees(heading(page), /You scored 0, and ran out of lives in round\s1\sof\s14$/)
})

it('resumes on Space after a visit to another game, and wherever else the focus has gone', async () => {
  const page = await visit('whack-a-mole', { frozen: true })
  const go = (name) => page.getByRole('navigation').getByRole('link', { name }).click()
  await button(page, 'Start').click()
  await go('Bowling')
  await sees(page.locator('h1'), 'Bowling')
  await go('Whack-a-mole')
  await expect.poll(() => button(page, 'Resume').evaluate((resume) => resume === document.activeElement)).toBe(true)
  await page.keyboard.press('Space')
  await button(page, 'Pause').click()
  await page.locator('h1').click()
  await page.keyboard.press('Space')
  await button(page, 'Resume').waitFor({ state: 'detached' })
})
