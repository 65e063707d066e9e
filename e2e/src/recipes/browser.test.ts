import { buildSync } from 'esbuild'
import { chromium } from 'playwright-core'
import { afterAll, expect, it } from 'vitest'
import { chromiumOptions } from '../../../testing/programs'
import { fromRoot } from '../root'
import { exampleFile } from './from-docs'

const browser = await chromium.launch(chromiumOptions())
afterAll(() => browser.close())

/** A page on which React renders `component`, with the Zustand example's exports in scope. */
async function render(component) {
  const contents = `import { view } from '@parlor/mancala'
    import { createElement } from 'react'
    import { createRoot } from 'react-dom/client'
    import { Board, useGame } from ${JSON.stringify(exampleFile('docs/frameworks.md', 'useGame'))}
    createRoot(document.body).render(createElement(${component}))`
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: fromRoot('e2e') },
    bundle: true,
    jsx: 'automatic',
    write: false,
  })
  const page = await browser.newPage()
  const errors = []
  page.on('pageerror', ({ message }) => errors.push(message))
  await page.addScriptTag({ content: outputFiles[0].text })
  return { page, errors }
}

it('plays in Zustand, with the view made outside the selector', async () => {
  const { page, errors } = await render('Board')
  await page.getByRole('button').first().click()
  await expect.poll(async () => (await page.getByRole('button').allTextContents()).join('')).toBe('07777716666660')
  expect(errors).toEqual([])
})

it('loops with the view made inside it, as the guide warns', async () => {
  const { errors } = await render('() => useGame((s) => view(s.game)).ply')
  await expect.poll(() => errors.join(), { timeout: 10_000 }).toContain('Maximum update depth exceeded')
})
