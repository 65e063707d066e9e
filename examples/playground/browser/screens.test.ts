import axe from 'axe-core'
import { expect, it } from 'vitest'
import { button, sees } from './controls'
import { holdStill, scenes } from './scenes'
import { ORIGINS, setUpVisits } from './visit'

const visit = setUpVisits()

async function violations(page, options) {
  const results = await page.evaluate((options) => window.axe.run({ resultTypes: ['violations'], ...options }), options)
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  )
}

it.each(Object.entries(scenes))(
  '%s passes axe in light and dark, and fits 360 px',
  async (_, { route, saved, arrange }) => {
    const page = await visit(route, { saved, before: holdStill })
    await arrange?.(page)
    await page.evaluate(axe.source)
    expect(await violations(page, {})).toEqual([])

    await page.emulateMedia({ colorScheme: 'dark' })
    await page.setViewportSize({ width: 360, height: 740 })
    const overflow = () =>
      [document.documentElement, ...document.querySelectorAll('dialog')].map((box) => box.scrollWidth - box.clientWidth)
    await expect.poll(async () => Math.max(...(await page.evaluate(overflow)))).toBe(0)
    expect(await violations(page, { runOnly: ['color-contrast', 'scrollable-region-focusable'] })).toEqual([])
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

it.each(ORIGINS)('links to the reference from $origin', async ({ fromDisk }) => {
  const page = await visit('', { fromDisk })
  await page.getByRole('link', { name: 'Docs' }).click()
  await page.waitForURL(/\/api\/index\.html$/)
  await sees(page.locator('body'), '@parlor/bowling')
})
