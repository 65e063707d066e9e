import { readdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { button, PHONES } from './controls'
import { FOLDER } from './site'
import { setUpVisits } from './visit'

const visit = setUpVisits()
const pages = readdirSync(new URL('api/', FOLDER), { recursive: true })
  .filter((file) => file.endsWith('.html'))
  .map((file) => new URL(`api/${file}`, FOLDER))
  .map((url) => ({ url, html: readFileSync(url, 'utf8') }))

async function open(path, options) {
  const page = await visit('', options)
  await page.goto(new URL(`api/${path}`, page.url()).href)
  await page.locator('.col-content').waitFor()
  return page
}

it("leads to the playground from every page, by the toolbar and by a phone's menu", () => {
  const home = new URL('index.html', FOLDER).href
  expect(pages.length).toBeGreaterThan(200)
  for (const { url, html } of pages) {
    const links = [...html.matchAll(/<a href="([^"]+)"[^>]*>Playground</g)]
    expect(
      links.map(([, href]) => new URL(href, url).href),
      url.href,
    ).toEqual([home, home])
  }
})

it('says how to install a package on each of its pages, and on the first page', () => {
  const own = pages
    .map(({ url, html }) => ({ html, name: /_parlor_([a-z-]+)/.exec(url.href)?.[1] }))
    .filter(({ name }) => name)
  expect(own.length).toBeGreaterThan(200)
  expect(own.filter(({ html, name }) => !html.includes(`npm install @parlor/${name}<`)).length).toBe(0)
  expect(readFileSync(new URL('api/index.html', FOLDER), 'utf8').replace(/<[^>]+>/g, '')).toContain(
    'npm install @parlor/',
  )
})

it("finds packages, codes and the guides' text, and takes any query", async () => {
  const page = await open('index.html')
  await page.locator('#tsd-search-trigger').click()
  const first = async (count) =>
    (await page.locator('#tsd-search-results li .text').allTextContents())
      .map((name) => name.trim())
      .slice(0, count)
      .join('\n')
  for (const [query, wanted, within] of [
    ['@parlor/mancala', /^@parlor\/mancala$/m, 5],
    ['Web Worker', /^Frameworks$/m, 3],
    ['illegal-move', /^Concepts$/m, 10],
    ['react', /^Frameworks$/m, 3],
    ['oware', /^Mancala/m, 5],
    ['createStore', /createStore$/m, 1],
    ['parseSh', /parseSheet$/m, 1],
  ]) {
    await page.locator('#tsd-search-input').fill(query)
    await expect.poll(() => first(within), { message: query }).toMatch(wanted)
  }
  for (const query of ['zzz:qqq', 'zzzq^', 'zzzq~x', '+-zzzq\\']) {
    await page.locator('#tsd-search-input').fill(query)
    await page.locator('#tsd-search-status strong', { hasText: query }).waitFor()
  }
})

it('opens and closes the menu by keyboard on a phone', async () => {
  const page = await open('index.html', { viewport: PHONES[0] })
  const link = page.locator('.col-sidebar').getByRole('link', { name: 'Concepts' })
  await button(page, 'Menu').press('Enter')
  await link.waitFor()
  await expect.poll(() => page.evaluate(() => document.activeElement.closest('.col-sidebar') !== null)).toBe(true)
  await page.keyboard.press('Escape')
  await link.waitFor({ state: 'hidden' })
  expect(await button(page, 'Menu').getAttribute('aria-expanded')).toBe('false')
})

it.each(PHONES)('cuts no table and wraps no diagram in any guide at $width×$height', async (viewport) => {
  const page = await open('index.html', { viewport })
  for (const { url } of pages.filter(({ url }) => url.href.includes('/documents/'))) {
    await page.goto(new URL(`/${url.href.slice(FOLDER.href.length)}`, page.url()).href)
    await page.locator('.col-content').waitFor()
    const faults = await page.evaluate(() =>
      [
        ...[document.documentElement, ...document.querySelectorAll('table')].filter(
          (box) => box.scrollWidth > box.clientWidth + 1,
        ),
        ...[...document.querySelectorAll('pre code')].filter((code) => getComputedStyle(code).whiteSpace !== 'pre'),
      ].map((element) => element.textContent.slice(0, 60)),
    )
    expect(faults, url.href).toEqual([])
  }
})

it('shares the chosen theme with the playground, both ways', async () => {
  const page = await visit('')
  const theme = () => page.locator('html').getAttribute('data-theme')
  await button(page, 'Use the dark theme').click()
  await page.getByRole('link', { name: 'Docs' }).click()
  await page.getByText('Settings').click()
  expect(await theme()).toBe('dark')
  await page.locator('#tsd-theme').selectOption('light')
  await page.getByRole('link', { name: 'Playground' }).click()
  await page.locator('.hero').waitFor()
  expect(await theme()).toBe('light')
})
