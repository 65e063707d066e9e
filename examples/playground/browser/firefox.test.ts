import { launch } from 'puppeteer-core'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { findFirefox } from '../../../testing/programs'
import { FOLDER } from './site'

let browser

beforeAll(async () => {
  // The site needs no network, and this keeps Firefox's own services off it.
  const extraPrefsFirefox = { 'network.dns.disabled': true }
  browser = await launch({ browser: 'firefox', executablePath: findFirefox(), extraPrefsFirefox, timeout: 180_000 })
})
afterAll(() => browser?.close())

/** A game's screen, opened from disk, and the few things that these tests do on it. */
async function open(game) {
  const page = await browser.newPage()
  const faults = []
  page.on('pageerror', (error) => faults.push(error.message))
  onTestFinished(async () => {
    await page.close()
    expect(faults).toEqual([])
  })
  page.setDefaultTimeout(90_000)
  await page.setViewport({ width: 1024, height: 740 })
  await page.goto(`${FOLDER.href}index.html#/${game}`)
  const text = (selector) => page.$eval(selector, (element) => element.textContent).catch(() => '')
  return {
    page,
    text,
    press: (selector) => page.locator(selector).click(),
    actions: async () => JSON.parse(await text('[aria-label="Record"]')).actions,
  }
}

it('bowls, forecasts in a worker, and keeps the game across a reload', async () => {
  const { page, press, text, actions } = await open('bowling')
  await press('[aria-label="10, strike"]')
  await expect.poll(() => text('main')).toMatch(/Bo to bowl.*Heading for/s)
  await page.reload()
  await page.waitForSelector('[aria-label="Record"]')
  expect(await actions()).toEqual([{ type: 'roll', pins: 10 }])
})

it('digs, and gets a hint from a worker', async () => {
  const { press, text, actions } = await open('minesweeper')
  await press('[role="grid"] [role="row"] > *')
  await expect.poll(actions).toMatchObject([{ type: 'reveal', row: 0, col: 0 }])
  await press('button::-p-text(Hint)')
  await expect.poll(() => text('main')).toMatch(/Dig at|Guess|Cleared/)
})

it('whacks a mole', async () => {
  const { page, press, text } = await open('whack-a-mole')
  await press('button::-p-text(Start)')
  await expect
    .poll(async () => {
      await (await page.$('[aria-label$=": mole"]'))?.click()
      return text('[aria-label="Events"]')
    })
    .toContain('hit {')
})

it('sows, and is answered by the computer in a worker', async () => {
  const { press, actions } = await open('mancala')
  await press('main button.pit:not([aria-disabled="true"]) ~ button.pit:not([aria-disabled="true"])')
  await expect.poll(async () => (await actions()).filter(({ pit }) => pit > 6).length).toBeGreaterThan(0)
})
