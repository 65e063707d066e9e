/**
 * `shots FOLDER [PATTERN]` makes one picture of each scene whose name matches: a desktop and a phone both ways up, in
 * both themes.
 */
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { PHONES } from './controls'
import { holdStill, scenes, stage } from './scenes'
import { openSite } from './site'

const [folder, pattern = ''] = process.argv.slice(2)
if (!folder) throw new Error('Name a folder for the pictures.')
mkdirSync(folder, { recursive: true })

const site = await openSite()
try {
  const { page } = await site.visit('', { before: holdStill })
  const sheet = await page.context().newPage()
  await sheet.setViewportSize({ width: 2056, height: 1488 })
  for (const [name, scene] of Object.entries(scenes).filter(([name]) => new RegExp(pattern).test(name))) {
    const shots: string[][] = [[], []]
    await page.bringToFront()
    for (const size of [{ width: 1024, height: 740 }, ...PHONES]) {
      await page.setViewportSize(size)
      await stage(page, scene)
      for (const [row, colorScheme] of (['light', 'dark'] as const).entries()) {
        await page.emulateMedia({ colorScheme })
        shots[row]!.push(`<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`)
      }
    }
    const rows = shots.map(
      (images) => `<div style="display:flex;gap:16px;align-items:start;margin-bottom:4px">${images.join('')}</div>`,
    )
    await sheet.setContent(`<body style="margin:0;background:#888">${rows.join('')}`)
    await sheet.screenshot({ path: join(folder, `${name.replace(/\W+/g, '-')}.png`) })
  }
} finally {
  await site.close()
}
