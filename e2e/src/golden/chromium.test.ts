import { chromium } from 'playwright-core'
import { expect, it, onTestFinished } from 'vitest'
import { chromiumOptions } from '../../../testing/programs'
import { readFixtures, verifierScript } from './stored'

it('replays every stored game in Chromium', async () => {
  const browser = await chromium.launch(chromiumOptions())
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const printed = page.waitForEvent('console')
  await page.addScriptTag({ content: verifierScript('bundle'), type: 'module' })
  expect(JSON.parse((await printed).text())).toEqual({ checked: readFixtures().length, faults: [] })
})
