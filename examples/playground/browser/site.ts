import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { type BrowserContextOptions, chromium, type Page } from 'playwright-core'
import { preview } from 'vite'
import { chromiumOptions } from '../../../testing/programs'

export const FOLDER = new URL('../../../site/', import.meta.url)
const INDEX = new URL('index.html', FOLDER)

const UNWANTED = [
  // Each window would render its address bar's pop-ups as web pages, which costs more than most tests do.
  'InitialWebUI',
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  // Chromium heeds only its last list, so these repeat what the tests need of Playwright's.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
]

export interface VisitOptions extends BrowserContextOptions {
  /** Opens `index.html` from disk, rather than from the server. */
  fromDisk?: boolean
  /** What `localStorage` holds at first, by game or setting. Anything but a string is stored as JSON. */
  saved?: Record<string, unknown>
  /** Stops the page's time, so that only `page.clock` moves it. */
  frozen?: boolean
  /** Faults that the test causes on purpose. */
  expected?: RegExp
  /** Runs in the page before the playground does. */
  before?: () => void
}

export interface Visit {
  page: Page
  /** Every console error, uncaught exception, alert and request for anything but the site itself. */
  faults: string[]
}

export interface Site {
  visit: (route: string, options?: VisitOptions) => Promise<Visit>
  close: () => Promise<void>
}

/**
 * Reloads a page of the site at `route`, with only `saved` in its storage. An init script cannot do this: a `file://`
 * page that touches its storage so early sometimes gets an empty one that Chromium does not keep.
 */
export async function reloadWith(page: Page, route: string, saved: Record<string, unknown>): Promise<void> {
  const entries = Object.entries(saved).map(
    ([key, value]) => [`parlor.${key}`, typeof value === 'string' ? value : JSON.stringify(value)] as const,
  )
  // A game may save itself as it leaves the screen, so it has to leave first.
  await page.evaluate("location.hash = '#/'")
  await page.locator('.hero').waitFor()
  await page.evaluate(
    ([route, entries]) => {
      localStorage.clear()
      for (const [key, text] of entries) localStorage.setItem(key, text)
      history.replaceState(null, '', `#/${route}`)
    },
    [route, entries] as const,
  )
  await page.reload()
  await page.locator('h1').waitFor()
}

/** Makes `randomSeed()` give the same seeds in every run. */
function repeatSeeds(): void {
  let calls = 0
  crypto.getRandomValues = (array) => {
    new Uint8Array(array!.buffer).fill(++calls)
    return array
  }
}

function watch(page: Page, home: string): string[] {
  const faults: string[] = []
  page.on('console', (message) => message.type() === 'error' && faults.push(`console: ${message.text()}`))
  page.on('pageerror', (error) => faults.push(`exception: ${error.message}`))
  page.on('dialog', (dialog) => {
    faults.push(`alert: ${dialog.message()}`)
    return dialog.dismiss()
  })
  page.context().on('request', (request) => {
    if (![home, 'blob:', 'data:'].some((own) => request.url().startsWith(own))) faults.push(`request: ${request.url()}`)
  })
  return faults
}

/** Serves the built site on loopback, and launches a Chromium to visit it with. */
export async function openSite(): Promise<Site> {
  if (!existsSync(INDEX)) throw new Error('There is no site/index.html. Build it with `pnpm site`.')
  const server = await preview({
    configFile: fileURLToPath(new URL('../config/site.config.ts', FOLDER)),
    logLevel: 'silent',
    preview: { port: 0 },
  })
  const { executablePath, args } = chromiumOptions()
  const browser = await chromium.launch({ executablePath, args: [...args, `--disable-features=${UNWANTED.join()}`] })

  async function visit(
    route: string,
    { fromDisk, saved, frozen, before, expected: _, ...options }: VisitOptions = {},
  ): Promise<Visit> {
    const home = fromDisk ? FOLDER.href : server.resolvedUrls!.local[0]!
    const context = await browser.newContext({
      viewport: { width: 1024, height: 740 },
      reducedMotion: 'reduce',
      ...options,
    })
    context.setDefaultTimeout(Number(process.env.PARLOR_WAIT_MS ?? 90_000))
    await context.addInitScript(repeatSeeds)
    if (before) await context.addInitScript(before)
    if (frozen) {
      await context.clock.install({ time: 0 })
      await context.clock.pauseAt(3_600_000)
    }
    const page = await context.newPage()
    const faults = watch(page, home)
    await page.goto(`${home}index.html#/${saved ? '' : route}`)
    await (saved ? reloadWith(page, route, saved) : page.locator('h1').waitFor())
    return { page, faults }
  }

  return {
    visit,
    async close() {
      await browser.close()
      await server.close()
    },
  }
}
