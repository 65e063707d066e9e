import { createGame, difficulties, modes, tick } from '@parlor/whack-a-mole'
import { expect, it } from 'vitest'
import { button, field, figure, isOnScreen, PHONES, sees, shownRecord } from './controls'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const span = (n) => ({ min: n, max: n })
const still = { holes: 9, rounds: 1, molesPerRound: span(1), roundMs: { start: 6e6, end: 6e6 }, missPenalty: 5 }
const paused = (difficulty) => ({ 'whack-a-mole': tick(createGame({ difficulty, seed: 1 }), 0) })
const whacks = async (page) => (await shownRecord(page)).actions.filter(({ type }) => type === 'whack').length
const phone = (viewport) => ({ viewport, hasTouch: true, isMobile: true })

async function middleOf(target) {
  const { x, y, width, height } = await target.boundingBox()
  return [x + width / 2, y + height / 2]
}

it('takes a double click on Start or Resume as one', async () => {
  const page = await visit('whack-a-mole', { saved: { 'whack-a-mole.difficulty': 'arcade' } })
  await button(page, 'Start').dblclick({ delay: 30 })
  await page.keyboard.press('p')
  await button(page, 'Resume').dblclick({ delay: 30 })
  await button(page, 'Pause').click()
  expect(await whacks(page)).toBe(0)
})

it.each(PHONES)('keeps the game in sight at $width×$height, and takes a double tap as one', async (viewport) => {
  const page = await visit('whack-a-mole', { ...phone(viewport), frozen: true })
  const parts = () => [page.getByRole('group', { name: 'Holes' }), button(page, 'Pause'), figure(page, 'Score')]
  for (const name of ['Start', 'Resume']) {
    expect(await isOnScreen(button(page, name)), name).toBe(true)
    const place = await middleOf(button(page, name))
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(...place)
    for (const part of parts()) await expect.poll(() => isOnScreen(part), { timeout: 5000 }).toBe(true)
    expect(await whacks(page)).toBe(0)
    await page.clock.runFor(600)
    await page.reload()
    await button(page, 'Resume').waitFor()
  }
})

it('counts a tap on an empty hole as a miss, but not a swipe', async () => {
  const page = await visit('whack-a-mole', { ...phone(PHONES[0]), saved: paused(still) })
  await page.keyboard.press('p')
  const [x, y] = await middleOf(button(page, /empty/).last())
  const devtools = await page.context().newCDPSession(page)
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints })
  await touch('touchStart', { x, y })
  for (const by of [20, 60, 100]) await touch('touchMove', { x, y: y - by })
  await touch('touchEnd')
  expect(await whacks(page)).toBe(0)
  await button(page, /empty/).first().tap()
  await sees(figure(page, 'Score'), '-5')
})

it('does not scroll for Space during play', async () => {
  const page = await visit('whack-a-mole', { saved: paused(still) })
  await page.keyboard.press('p')
  await button(page, /mole$/).waitFor()
  await page.evaluate(() =>
    addEventListener('keydown', (event) => Object.assign(window, { kept: event.defaultPrevented })),
  )
  await page.keyboard.press('Space')
  expect(await page.evaluate(() => window.kept)).toBe(true)
})

it('tells no hole during a pause', async () => {
  const page = await visit('whack-a-mole', { frozen: true })
  await button(page, 'Start').click()
  const events = page.getByRole('region', { name: 'Events' })
  await sees(events, /rises in hole \d.*hole: \d/)
  await button(page, 'Pause').click()
  await sees(events, 'hole: "?"')
  expect(await events.textContent()).not.toMatch(/hole:? \d/i)
})

it('shows the points of the last hit, and counts the bombs', async () => {
  const kinds = [
    { name: 'mole', points: 25 },
    { name: 'bomb', avoid: true, points: 3 },
  ]
  const difficulty = { ...still, molesPerRound: span(9), kinds, endWhenCleared: true }
  const page = await visit('whack-a-mole', { frozen: true, saved: paused(difficulty) })
  await page.keyboard.press('p')
  await button(page, /avoid/).first().click()
  while (await button(page, /mole$/).count()) await button(page, /mole$/).first().click()
  expect(await page.locator('.blow', { hasText: '+25' }).last().isVisible()).toBe(true)
  await page.clock.runFor(700)
  await page.getByText(/1 bomb set off, \d left alone/).waitFor()
})

it('resumes sound that iOS has interrupted', async () => {
  const before = () => {
    Object.defineProperty(AudioContext.prototype, 'state', { get: () => 'interrupted' })
    AudioContext.prototype.resume = async () => Object.assign(window, { resumed: true })
  }
  const page = await visit('whack-a-mole', { before })
  await button(page, 'Start').click()
  await expect.poll(() => page.evaluate(() => window.resumed)).toBe(true)
})

it('plays time attack for a minute, and survival until the lives are gone', async () => {
  const page = await visit('whack-a-mole', { frozen: true })
  await page.getByRole('radio', { name: /^Time attack/ }).check()
  await button(page, 'Start').click()
  await sees(page.getByRole('timer'), '60.0')
  await page.clock.fastForward(60_000)
  await sees(page.locator('h2'), 'You scored 0 out of 1000')
  await page.clock.runFor(700)
  await button(page, 'Change difficulty').click()
  await page.getByRole('radio', { name: /^Survival/ }).check()
  await button(page, 'Start').click()
  await sees(figure(page, 'Lives'), `${modes.survival.lives}`)
  await page.clock.fastForward(10_000)
  await page.getByText(/0 moles whacked, \d escaped/).waitFor()
})

it('plays a finished game again, at its own speed or by the scrubber', async () => {
  const options = { difficulty: { ...difficulties.easy, rounds: 2 }, seed: 1 }
  const hole = tick(createGame(options), 0).holes.findIndex(Boolean)
  const actions = [
    { type: 'whack', hole, at: 1000 },
    { type: 'tick', at: 1e9 },
  ]
  const record = { game: 'whack-a-mole', version: 1, options, actions }
  const page = await visit('whack-a-mole', { frozen: true, saved: { 'whack-a-mole': record } })
  await button(page, 'Watch').click()
  await page.getByText('0.0 of 7.2 s').waitFor()
  await button(page, 'Play').click()
  await page.clock.runFor(900)
  expect(await figure(page, 'Score').textContent()).toBe('0')
  await page.clock.runFor(200)
  await sees(figure(page, 'Score'), '1')
  await field(page, 'Place in the game').fill('50')
  await sees(figure(page, 'Round'), '2 / 2')
  await button(page, 'Stop watching').click()
  await sees(page.locator('h2'), 'You scored 1')
  expect(await shownRecord(page)).toEqual(record)
})
