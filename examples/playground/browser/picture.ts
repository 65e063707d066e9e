/** Remakes `docs/playground.png` from the built site. */
import { fileURLToPath } from 'node:url'
import { holdStill, type Scene, scenes, stage } from './scenes'
import { openSite } from './site'

const PICTURE = fileURLToPath(new URL('../../../docs/playground.png', import.meta.url))
const PANEL = { width: 1040, height: 740 }
const SHOWN: readonly Scene[] = [scenes.bowling, scenes.minesweeper, scenes['whack-a-mole'], scenes.mancala]

const site = await openSite()
try {
  const panels: string[] = []
  for (const [index, scene] of SHOWN.entries()) {
    const colorScheme = index === 1 || index === 2 ? 'dark' : 'light'
    const { page } = await site.visit('', {
      colorScheme,
      viewport: PANEL,
      deviceScaleFactor: 0.75,
      before: holdStill,
    })
    await stage(page, scene)
    await page.mouse.move(0, 0)
    await page.addStyleTag({ content: '.inspector, footer, .stage > .note { display: none } * { --shadow: none }' })
    await page.evaluate('scrollTo(0, 0)')
    panels.push(`<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`)
  }
  const { page } = await site.visit('', { viewport: { width: PANEL.width * 1.5, height: PANEL.height * 1.5 } })
  await page.setContent(`<body style="display: grid; grid-template-columns: 1fr 1fr; margin: 0">${panels.join('')}`)
  await page.screenshot({ path: PICTURE })
} finally {
  await site.close()
}
