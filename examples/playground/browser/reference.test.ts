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
    .map(({ url, html }) => ({ html, name: /\/_[^_/]+_([a-z-]+)/.exec(url.href)?.[1] }))
    .filter(({ name }) => name)
  expect(own.length).toBeGreaterThan(200)
  expect(
    own.filter(({ html, name }) => !html.includes(`/Installing.html">How to install @parlor/${name}<`)).length,
  ).toBe(0)
  expect(readFileSync(new URL('api/index.html', FOLDER), 'utf8')).toContain('Installing.html')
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
    ['score', /^@parlor\/bowling\.score$/m, 1],
    ['npm install', /^Installing$/m, 2],
    ['Clocks', /withClocks$/m, 5],
  ]) {
    await page.locator('#tsd-search-input').fill(query)
    await expect.poll(() => first(within), { message: query }).toMatch(wanted)
  }
  for (const query of ['zzz:qqq', '<b>zzzq', 'zzzq^', 'zzzq~x', '+-zzzq\\']) {
    await page.locator('#tsd-search-input').fill(query)
    await page.locator('#tsd-search-status strong', { hasText: query }).waitFor()
  }
})

it('searches from disk, and opens a result by keyboard', async () => {
  // From disk, Chromium refuses TypeDoc's file of icons, and TypeDoc's script draws them instead.
  const page = await visit('', { fromDisk: true, expected: /icons\.svg/ })
  await page.goto(new URL('api/documents/Concepts.html', page.url()).href)
  await page.locator('#tsd-search-trigger').click()
  await page.locator('#tsd-search-input').fill('a:b')
  await page.locator('#tsd-search-results li').first().waitFor()
  await page.locator('#tsd-search-input').fill('chooseAction')
  await page.locator('#tsd-search-results li:first-child', { hasText: 'chooseAction' }).waitFor()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await page.locator('h1', { hasText: 'chooseAction' }).waitFor()
})

it('is at /api with or without the slash, where an unknown path is no page', async () => {
  const page = await visit('', { expected: /404/ })
  const home = page.url()
  await page.goto(new URL('api', home).href)
  await page.locator('.col-content').waitFor()
  expect((await page.request.get(new URL('apis', home).href)).status()).toBe(404)
})

it("fits each module's title on a phone, and each name in the sidebar", async () => {
  const page = await open('index.html', { viewport: { width: 360, height: 640 } })
  const overflowing = (selector) =>
    page.locator(selector).evaluateAll((elements) =>
      elements
        .filter((element) => {
          const range = document.createRange()
          range.selectNodeContents(element)
          const edge = element.closest('.site-menu, .col-content').getBoundingClientRect().right
          return range.getBoundingClientRect().right > Math.min(edge, innerWidth) + 1
        })
        .map((element) => element.textContent),
    )
  const modules = pages.filter(({ url }) => url.href.includes('/modules/'))
  expect(modules.length).toBeGreaterThan(10)
  for (const { url } of modules) {
    await page.goto(new URL(`/${url.href.slice(FOLDER.href.length)}`, page.url()).href)
    expect(await overflowing('.tsd-page-title h1')).toEqual([])
  }
  for (const width of [800, 1280]) {
    await page.setViewportSize({ width, height: 800 })
    await page.locator('.site-menu a', { hasText: 'togyzkumalak' }).first().waitFor()
    await page.locator('.site-menu details').evaluateAll((all) => all.map((one) => one.setAttribute('open', '')))
    expect(await overflowing('.site-menu a span')).toEqual([])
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
