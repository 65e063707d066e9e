import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect, it } from 'vitest'
import { button } from './controls'
import { holdStill, scenes, stage } from './scenes'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

async function violations(page, options) {
  const results = await page.evaluate((options) => window.axe.run({ resultTypes: ['violations'], ...options }), options)
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  )
}

function overflow() {
  const boxes = [document.documentElement, ...document.querySelectorAll('dialog')]
  return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth))
}

// A browser window is slow to open, so a route's scenes share one.
it.each([...new Set(Object.values(scenes).map(({ route }) => route))])(
  'passes axe in light and dark, and fits 360 px, at #/%s',
  async (route) => {
    const page = await visit('', { before: holdStill })
    for (const [name, scene] of Object.entries(scenes).filter(([, scene]) => scene.route === route)) {
      await page.emulateMedia({ colorScheme: 'light' })
      await page.setViewportSize({ width: 1024, height: 740 })
      await stage(page, scene)
      await page.evaluate(AXE)
      expect.soft(await violations(page, {}), name).toEqual([])

      await page.emulateMedia({ colorScheme: 'dark' })
      await page.setViewportSize({ width: 360, height: 740 })
      await expect.poll(() => page.evaluate(overflow), { message: name }).toBe(0)
      expect
        .soft(await violations(page, { runOnly: ['color-contrast', 'scrollable-region-focusable'] }), name)
        .toEqual([])
    }
  },
)

it('moves only if motion is welcome', async () => {
  const page = await visit('whack-a-mole', { frozen: true })
  await button(page, 'Start').click()
  const animation = () =>
    page
      .locator('.mole.up')
      .first()
      .evaluate((mole) => getComputedStyle(mole).animationName)
  expect(await animation()).toBe('none')
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  expect(await animation()).toBe('rise')
})

it('keeps a chosen theme across a reload', async () => {
  const page = await visit('')
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor)
  const light = await background()
  await button(page, 'Use the dark theme').click()
  await page.reload()
  await button(page, 'Use the light theme').waitFor()
  expect(await background()).not.toBe(light)
})

it('links to the reference, which is built beside it', async () => {
  const page = await visit('', { fromDisk: true })
  const href = await page.getByRole('link', { name: 'Docs' }).evaluate((link) => link.href)
  expect(readFileSync(new URL(href), 'utf8')).toContain('@parlor/bowling')
})
